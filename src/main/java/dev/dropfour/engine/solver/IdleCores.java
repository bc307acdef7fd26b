package dev.dropfour.engine.solver;

/** Lends a search the cores that nobody else is using. */
@FunctionalInterface
public interface IdleCores {
    IdleCores NONE = task -> false;

    /** Starts the task on another thread if a core is idle now, and says whether it did. Never waits. */
    boolean tryRun(Runnable task);
}
