package dev.dropfour.engine.computer;

/** How well the computer plays. */
public enum Level {
    /** Overlooks some wins and half of all threats, and plans nothing. */
    EASY,
    /** Never misses a win or a block, and looks four discs ahead. */
    MEDIUM,
    /** Looks much further, and knows which threats will count in the end. */
    HARD,
    /** Wins soonest or loses latest. */
    PERFECT;

    /** If not, {@link Computer#chooseWithoutSolver} gives its move, in a few milliseconds at most. */
    public boolean needsSolver() {
        return this == PERFECT;
    }
}
