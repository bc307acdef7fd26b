package dev.dropfour.tools.load;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** How long a start takes, and what play feels of an upgrade. */
final class Restarts {
    private static final int GAMES = 1_000_000;

    private Restarts() {}

    /** In turns, each on a database that it has migrated. */
    static void compare(
            List<String> command, BenchmarkDatabase own, List<String> baseline, BenchmarkDatabase other, int rounds)
            throws Exception {
        readyMillis(command, own);
        readyMillis(baseline, other);
        double[] ours = new double[rounds];
        double[] theirs = new double[rounds];
        for (int i = 0; i < rounds; i++) {
            ours[i] = readyMillis(command, own);
            theirs[i] = readyMillis(baseline, other);
        }
        System.out.printf(
                "from launch to ready: %s ms, %s times the baseline's %s%n",
                Throughput.spread("%.0f", DoubleStream.of(ours)),
                Throughput.spread("%.2f", IntStream.range(0, rounds).mapToDouble(i -> ours[i] / theirs[i])),
                Throughput.spread("%.0f", DoubleStream.of(theirs)));
    }

    /** An app plays on the old build while the new one migrates. Any refused move fails the run. */
    static void upgrade(List<String> command, Replica old, BenchmarkDatabase database, Duration time) throws Exception {
        database.addGames(1, GAMES, "null");
        database.settle();
        System.out.println("an app's moves on the baseline, at a million games: "
                + Load.run(old.port(), 2, time, Throughput.APP_MOVES));
        FutureTask<Long> start = new FutureTask<>(() -> readyMillis(command, database));
        new Thread(start).start();
        double slowest = 0;
        int moves = 0;
        while (!start.isDone()) {
            Load load = Load.run(old.port(), 2, Duration.ofSeconds(3), Throughput.APP_MOVES);
            slowest = Math.max(slowest, load.millis(1));
            moves += load.count();
        }
        System.out.printf(
                "  the upgrade took %,d ms; the slowest of %,d moves meanwhile, %.0f ms%n",
                start.get(), moves, slowest);
    }

    private static long readyMillis(List<String> command, BenchmarkDatabase database) throws Exception {
        try (Replica replica = new Replica(command, database)) {
            return replica.readyMillis();
        }
    }
}
