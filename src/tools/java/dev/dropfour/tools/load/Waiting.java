package dev.dropfour.tools.load;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;

/** What waiting clients cost, and how soon they hear. */
final class Waiting {
    private static final int STREAMS = 10_000;

    private Waiting() {}

    /** Opens a stream on each of many games, then checks that a move in each arrives. */
    static void manyStreams(Replica service) throws IOException {
        List<Wire> streams = new ArrayList<>();
        try (Wire wire = new Wire(service.port())) {
            List<Sitting> sittings = new ArrayList<>();
            while (streams.size() < STREAMS) {
                Sitting sitting = new Sitting(wire, "");
                sittings.add(sitting);
                streams.add(follow(service, sitting));
            }
            for (Sitting sitting : sittings) {
                sitting.move();
            }
            for (Wire stream : streams) {
                stream.awaitEvent(2);
            }
            System.out.printf("%,d streams open, each told of a move: %s%n", STREAMS, service.memory());
        } finally {
            for (Wire stream : streams) {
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

    private static Load relay(Replica mover, Replica watcher, Duration time) throws Exception {
        LongStream.Builder times = LongStream.builder();
        long end = System.nanoTime() + time.toNanos();
        while (System.nanoTime() < end) {
            try (Wire wire = new Wire(mover.port());
                    Wire poll = new Wire(watcher.port())) {
                Sitting sitting = new Sitting(wire, "");
                try (Wire stream = follow(watcher, sitting)) {
                    while (!sitting.isOver() && System.nanoTime() < end) {
                        poll.send("GET " + sitting.path() + "?wait=30&after=" + sitting.version(), "", "");
                        // Lets the poll settle into waiting, or it would find the move by simply reading the game.
                        Thread.sleep(10);
                        times.add(Load.time(() -> {
                            sitting.move();
                            stream.awaitEvent(sitting.version());
                            poll.receive();
                        }));
                    }
                }
            }
        }
        return new Load(times.build().toArray(), time);
    }

    private static Wire follow(Replica service, Sitting sitting) throws IOException {
        Wire stream = new Wire(service.port());
        stream.send("GET " + sitting.path() + "/events", "", "");
        stream.awaitEvent(sitting.version());
        return stream;
    }
}
