package dev.dropfour.tools.match;

import dev.dropfour.rules.Bitboard;

/** The ways that a line can run. */
enum Direction {
    ACROSS(Bitboard.STRIDE),
    UPRIGHT(1),
    RISING(Bitboard.STRIDE + 1),
    FALLING(Bitboard.STRIDE - 1);

    private final int step;

    Direction(int step) {
        this.step = step;
    }

    /** The most discs that lie next to one another this way. */
    int longestRun(long discs) {
        int length = 0;
        for (long starts = discs; starts != 0; starts &= starts >>> step) {
            length++;
        }
        return length;
    }
}
