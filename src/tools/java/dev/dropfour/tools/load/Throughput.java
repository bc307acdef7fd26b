package dev.dropfour.tools.load;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;

/** Requests a second, beside pgbench's transactions. The two take turns, so that a machine's changes of pace fall on both. */
final class Throughput {
    static final Load.Workload MOVES = connection -> new DrawnGames(connection, "")::move;
    static final Load.Workload APP_MOVES = connection -> new DrawnGames(connection, Replica.APP_KEY)::move;
    static final int CONNECTIONS = 32;

    private record Measured(String name, Load.Workload client, List<Round> rounds) {
        Measured(String name, Load.Workload client) {
            this(name, client, new ArrayList<>());
        }
    }

    private record Round(double perSecond, double p99Millis, double ratio) {}

    private Throughput() {}

    static void besidePgbench(Replica service, BenchmarkDatabase database, Duration warmUp, Duration time, int rounds)
            throws Exception {
        List<Measured> workloads = List.of(
                new Measured("reads", Throughput::reader),
                new Measured("moves", MOVES),
                new Measured("an app's moves", APP_MOVES),
                new Measured("keyed moves", connection -> MOVES.on(connection.keyed())));
        // One connection first: with many, the JIT compiler hardly gets a core.
        List<Integer> ramp = List.of(1, 2, CONNECTIONS);
        for (int connections : ramp) {
            for (Measured workload : workloads) {
                Load.run(
                        service.port(),
                        connections,
                        warmUp.dividedBy(ramp.size()).dividedBy(workloads.size()),
                        workload.client());
            }
        }
        double[] baselines = new double[rounds];
        for (int i = 0; i < rounds; i++) {
            baselines[i] = database.pgbench(CONNECTIONS, time);
            for (Measured workload : workloads) {
                Load load = Load.run(service.port(), CONNECTIONS, time, workload.client());
                workload.rounds().add(new Round(load.perSecond(), load.millis(0.99), load.perSecond() / baselines[i]));
            }
        }
        System.out.printf(
                "throughput, %d connections: the median of %d rounds (and their range)%n", CONNECTIONS, rounds);
        System.out.printf("  pgbench: %s a second%n", spread("%,.0f", DoubleStream.of(baselines)));
        workloads.forEach(Throughput::report);
    }

    private static Load.Step reader(LeanConnection connection) throws IOException {
        DrawnGames game = new DrawnGames(connection, "");
        while (game.version() <= 20) {
            game.move();
        }
        return game::read;
    }

    private static void report(Measured workload) {
        List<Round> rounds = workload.rounds();
        System.out.printf(
                "  %s: %s a second, p99 %s ms, %s times pgbench%n",
                workload.name(),
                spread("%,.0f", rounds.stream().mapToDouble(Round::perSecond)),
                spread("%.0f", rounds.stream().mapToDouble(Round::p99Millis)),
                spread("%.2f", rounds.stream().mapToDouble(Round::ratio)));
    }

    private static String spread(String format, DoubleStream values) {
        double[] sorted = values.sorted().toArray();
        int last = sorted.length - 1;
        double median = (sorted[last / 2] + sorted[sorted.length / 2]) / 2;
        return (format + " (" + format + " to " + format + ")").formatted(median, sorted[0], sorted[last]);
    }
}
