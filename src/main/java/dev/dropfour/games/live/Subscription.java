package dev.dropfour.games.live;

/** A standing interest in changes. */
public interface Subscription {
    /** Ends it. Calling this again does nothing. */
    void cancel();
}
