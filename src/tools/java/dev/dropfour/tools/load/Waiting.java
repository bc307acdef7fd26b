package dev.dropfour.tools.load;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.LongStream;

/** What waiting clients cost, and how soon they hear. */
final class Waiting {
    private static final int STREAMS = 10_000;
    private static final int APP_STREAMS = 2000;

    private Waiting() {}

    /** Opens a stream on each of many games, then checks that a move in each arrives. */
    static void manyStreams(Replica service) throws IOException {
        List<LeanConnection> streams = new ArrayList<>();
        try (LeanConnection connection = new LeanConnection(service.port())) {
            List<DrawnGames> games = new ArrayList<>();
            while (streams.size() < STREAMS) {
                DrawnGames game = new DrawnGames(connection, "");
                games.add(game);
                streams.add(follow(service, game));
            }
            for (DrawnGames game : games) {
                game.move();
            }
            for (LeanConnection stream : streams) {
                stream.awaitEvent(2);
            }
            System.out.printf("%,d streams open, each told of a move: %s%n", STREAMS, service.memory());
        } finally {
            for (LeanConnection stream : streams) {
                stream.close();
            }
        }
    }

    /** The time from sending a move to one replica until a stream and a long poll on the other both have it. */
    static void acrossReplicas(Replica mover, Replica watcher, Duration time) throws Exception {
        relay(mover, watcher, time.dividedBy(2));
        System.out.println(
                "a move reaching a stream and a long poll on another replica: " + relay(mover, watcher, time));
    }

    /** The time from an app's move to its event, while another app with many streams moves ten times a second. */
    static void besideAnotherAppsStreams(Replica service, Duration time) throws Exception {
        List<LeanConnection> streams = new ArrayList<>();
        ExecutorService background = Executors.newSingleThreadExecutor();
        try (LeanConnection connection = new LeanConnection(service.port());
                LeanConnection own = followApp(service, Replica.APP_KEY)) {
            while (streams.size() < APP_STREAMS) {
                streams.add(followApp(service, Replica.OTHER_KEY));
            }
            Future<Load> other = background.submit(() -> Load.run(service.port(), 1, time, mover -> {
                DrawnGames game = new DrawnGames(mover, Replica.OTHER_KEY);
                return () -> {
                    game.move();
                    Thread.sleep(100);
                };
            }));
            DrawnGames game = new DrawnGames(connection, Replica.APP_KEY);
            LongStream.Builder times = LongStream.builder();
            while (!other.isDone()) {
                times.add(Load.time(() -> {
                    game.move();
                    own.awaitLine("\"version\":" + game.version() + ",");
                }));
            }
            other.get();
            System.out.printf(
                    "an app's event, beside another's %,d streams: %s%n",
                    APP_STREAMS, new Load(times.build().toArray(), time));
        } finally {
            background.shutdownNow();
            for (LeanConnection stream : streams) {
                stream.close();
            }
        }
    }

    private static LeanConnection followApp(Replica service, String key) throws IOException {
        LeanConnection stream = new LeanConnection(service.port());
        stream.send("GET /v1/events", key, "");
        stream.awaitLine(": connected");
        return stream;
    }

    private static Load relay(Replica mover, Replica watcher, Duration time) throws Exception {
        LongStream.Builder times = LongStream.builder();
        long end = System.nanoTime() + time.toNanos();
        while (System.nanoTime() < end) {
            try (LeanConnection connection = new LeanConnection(mover.port());
                    LeanConnection poll = new LeanConnection(watcher.port())) {
                DrawnGames game = new DrawnGames(connection, "");
                try (LeanConnection stream = follow(watcher, game)) {
                    while (!game.isOver() && System.nanoTime() < end) {
                        poll.send("GET " + game.path() + "?wait=30&after=" + game.version(), "", "");
                        // Lets the poll settle into waiting, or it would find the move by simply reading the game.
                        Thread.sleep(10);
                        times.add(Load.time(() -> {
                            game.move();
                            stream.awaitEvent(game.version());
                            poll.receive();
                        }));
                    }
                }
            }
        }
        return new Load(times.build().toArray(), time);
    }

    private static LeanConnection follow(Replica service, DrawnGames game) throws IOException {
        LeanConnection stream = new LeanConnection(service.port());
        stream.send("GET " + game.path() + "/events", "", "");
        stream.awaitEvent(game.version());
        return stream;
    }
}
