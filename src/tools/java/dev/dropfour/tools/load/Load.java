package dev.dropfour.tools.load;

import java.time.Duration;
import java.util.Arrays;
import java.util.Collections;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.Phaser;
import java.util.stream.LongStream;

/** The latencies of one step, repeated on several connections for a while. */
final class Load {
    interface Step {
        void run() throws Exception;
    }

    /** Prepares one connection's step. */
    interface Workload {
        Step on(LeanConnection connection) throws Exception;
    }

    private final long[] nanos;
    private final Duration duration;

    Load(long[] nanos, Duration duration) {
        this.nanos = Arrays.stream(nanos).sorted().toArray();
        this.duration = duration;
    }

    /** The time begins once every connection is prepared. */
    static Load run(int port, int connections, Duration duration, Workload client) throws Exception {
        Phaser prepared = new Phaser(connections);
        Callable<long[]> caller = () -> {
            try (LeanConnection connection = new LeanConnection(port)) {
                Step step = client.on(connection);
                prepared.arriveAndAwaitAdvance();
                long end = System.nanoTime() + duration.toNanos();
                LongStream.Builder times = LongStream.builder();
                while (System.nanoTime() < end) {
                    times.add(time(step));
                }
                return times.build().toArray();
            } finally {
                // So that none waits for a connection that has failed.
                prepared.forceTermination();
            }
        };
        ExecutorService threads = Executors.newFixedThreadPool(connections);
        try {
            LongStream.Builder all = LongStream.builder();
            for (Future<long[]> times : threads.invokeAll(Collections.nCopies(connections, caller))) {
                Arrays.stream(times.get()).forEach(all);
            }
            return new Load(all.build().toArray(), duration);
        } finally {
            threads.shutdownNow();
        }
    }

    static long time(Step step) throws Exception {
        long start = System.nanoTime();
        step.run();
        return System.nanoTime() - start;
    }

    int count() {
        return nanos.length;
    }

    double perSecond() {
        return nanos.length * 1e9 / duration.toNanos();
    }

    double millis(double quantile) {
        return nanos[(int) Math.ceil(quantile * nanos.length) - 1] / 1e6;
    }

    @Override
    public String toString() {
        return "%,.0f/s, median %.2f ms, p99 %.1f ms".formatted(perSecond(), millis(0.5), millis(0.99));
    }
}
