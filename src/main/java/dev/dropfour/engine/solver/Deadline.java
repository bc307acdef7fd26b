package dev.dropfour.engine.solver;

import java.time.Duration;

/** When a search must stop: at a time, or as soon as any thread cancels it. */
public final class Deadline {
    private final long start = System.nanoTime();
    private final long nanos;
    private volatile boolean cancelled;

    private Deadline(long nanos) {
        this.nanos = nanos;
    }

    public static Deadline after(Duration limit) {
        return new Deadline(limit.toNanos());
    }

    /** A deadline that passes only if it is cancelled. */
    public static Deadline never() {
        return new Deadline(Long.MAX_VALUE);
    }

    public void cancel() {
        cancelled = true;
    }

    public boolean passed() {
        return cancelled || System.nanoTime() - start >= nanos;
    }
}
