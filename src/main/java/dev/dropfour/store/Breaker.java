package dev.dropfour.store;

import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Keeps requests from queueing for threads that all wait on a database that does not answer. Once one call has waited in
 * vain, a single call at a time tries again and the rest fail at once, until any succeeds.
 */
final class Breaker {
    private static final long LONG_WAIT_NANOS = Duration.ofSeconds(1).toNanos();

    private final Semaphore trial = new Semaphore(1);
    private volatile @Nullable RuntimeException outage;

    <T extends @Nullable Object> T call(Supplier<T> work) {
        RuntimeException known = outage;
        if (known == null) {
            return observe(work);
        }
        if (!trial.tryAcquire()) {
            throw new IllegalStateException("The database has not answered since this failure", known);
        }
        try {
            return observe(work);
        } finally {
            trial.release();
        }
    }

    private <T extends @Nullable Object> T observe(Supplier<T> work) {
        long start = System.nanoTime();
        try {
            T result = work.get();
            if (outage != null) {
                outage = null;
            }
            return result;
        } catch (RuntimeException e) {
            if (System.nanoTime() - start > LONG_WAIT_NANOS && Database.isUnavailable(e)) {
                outage = e;
            }
            throw e;
        }
    }
}
