package dev.dropfour.play;

import static java.util.Objects.requireNonNull;

import dev.dropfour.game.Refusal;
import dev.dropfour.solver.Deadline;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import io.smallrye.mutiny.Uni;
import java.time.Duration;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.Future;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** A fixed number of search threads behind a bounded queue. */
final class SearchLane implements AutoCloseable {
    private final ThreadPoolExecutor threads;
    private final ScheduledThreadPoolExecutor timer;
    private final AtomicInteger searching;
    private final Timer searchTime;

    /** {@code searching} counts the threads at work, in this lane and the others. */
    SearchLane(String name, int size, int queue, AtomicInteger searching, MeterRegistry registry) {
        this.searching = searching;
        threads = new ThreadPoolExecutor(
                size,
                size,
                0,
                TimeUnit.SECONDS,
                new ArrayBlockingQueue<>(queue),
                task -> new Thread(task, name + "-search"));
        timer = new ScheduledThreadPoolExecutor(1, task -> new Thread(task, name + "-timer"));
        timer.setRemoveOnCancelPolicy(true);
        searchTime = Timer.builder("dropfour.search")
                .description("Time spent searching, queueing excluded")
                .tag("lane", name)
                .serviceLevelObjectives(IntStream.of(1, 10, 50, 200, 1000, 5000)
                        .mapToObj(Duration::ofMillis)
                        .toArray(Duration[]::new))
                .register(registry);
        Gauge.builder("dropfour.search.queue", () -> threads.getQueue().size())
                .description("Searches waiting for a thread")
                .tag("lane", name)
                .register(registry);
    }

    /** Searches within the limit, queueing included. Cancelling the result stops the search. */
    <T> Uni<T> submit(Duration limit, Function<Deadline, T> search) {
        return Uni.createFrom().emitter(result -> {
            Deadline deadline = Deadline.after(limit);
            Runnable task = () -> {
                try {
                    result.complete(counted(() -> search.apply(deadline)));
                } catch (RuntimeException e) {
                    result.fail(e);
                }
            };
            try {
                threads.execute(task);
            } catch (RejectedExecutionException full) {
                result.fail(Refusal.of(
                        Refusal.Code.BUSY, "The solver has too much to do just now. Try again in a moment."));
                return;
            }
            // Still queued at its deadline, a search runs there and then, and gives what it knows without searching.
            Future<?> overdue = timer.schedule(
                    () -> {
                        if (threads.remove(task)) {
                            task.run();
                        }
                    },
                    limit.toNanos(),
                    TimeUnit.NANOSECONDS);
            result.onTermination(() -> {
                deadline.cancel();
                overdue.cancel(false);
                threads.remove(task);
            });
        });
    }

    private <T> T counted(Supplier<T> search) {
        searching.incrementAndGet();
        try {
            return requireNonNull(searchTime.record(search));
        } finally {
            searching.decrementAndGet();
        }
    }

    @Override
    public void close() {
        threads.shutdownNow();
        timer.shutdownNow();
    }
}
