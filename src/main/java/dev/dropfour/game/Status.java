package dev.dropfour.game;

/** Where a game stands. */
public enum Status {
    WAITING,
    ACTIVE,
    WON,
    DRAWN,
    ABANDONED
}
