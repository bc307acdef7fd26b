package dev.dropfour.tools.load;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;

/** Requests a second, beside pgbench's transactions. The two take turns, so that a machine's changes of pace fall on both. */
final class Throughput {
    static final Load.Client MOVES = wire -> new Sitting(wire, "")::move;
    static final Load.Client APP_MOVES = wire -> new Sitting(wire, Replica.APP_KEY)::move;
    static final int CONNECTIONS = 32;

    private record Workload(String name, Load.Client client, List<Round> rounds) {
        Workload(String name, Load.Client client) {
            this(name, client, new ArrayList<>());
        }
    }

    private record Round(double perSecond, double p99Millis, double ratio) {}

    private Throughput() {}

    static void besidePgbench(Replica service, Scratch database, Duration warmUp, Duration time, int rounds)
            throws Exception {
        List<Workload> workloads = List.of(
                new Workload("reads", Throughput::reader),
                new Workload("moves", MOVES),
                new Workload("an app's moves", APP_MOVES),
                new Workload("keyed moves", wire -> MOVES.on(wire.keyed())));
        // One connection first: with many, the JIT compiler hardly gets a core.
        List<Integer> ramp = List.of(1, 2, CONNECTIONS);
        for (int connections : ramp) {
            for (Workload workload : workloads) {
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
            for (Workload workload : workloads) {
                Load load = Load.run(service.port(), CONNECTIONS, time, workload.client());
                workload.rounds().add(new Round(load.perSecond(), load.millis(0.99), load.perSecond() / baselines[i]));
            }
        }
        System.out.printf(
                "throughput, %d connections: the median of %d rounds (and their range)%n", CONNECTIONS, rounds);
        System.out.printf("  pgbench: %s a second%n", spread("%,.0f", DoubleStream.of(baselines)));
        workloads.forEach(Throughput::report);
    }

    private static Load.Step reader(Wire wire) throws IOException {
        Sitting sitting = new Sitting(wire, "");
        while (sitting.version() <= 20) {
            sitting.move();
        }
        return sitting::read;
    }

    private static void report(Workload workload) {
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
