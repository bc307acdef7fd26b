package dev.dropfour.solver;

import static dev.dropfour.rules.Bitboard.ALL;
import static dev.dropfour.rules.Bitboard.BOTTOM;
import static dev.dropfour.solver.Bits.EVEN_ROWS;
import static dev.dropfour.solver.Bits.ODD_ROWS;

import dev.dropfour.rules.Bitboard;

/**
 * Bounds the mover's score, with no search, by what the other seat (the follower) gets from a fixed plan: answer each
 * disc with one on top of it.
 *
 * <p>The plan shares out the empty cells by row. Where the follower's share includes a cell that is playable now, the
 * mover could take it first; these <em>loose</em> cells are paired off, and the follower answers one of a pair with the
 * other. The mover can then win only by a line within its own discs, its share and the loose cells.
 *
 * <p>The argument uses only the board, never how it arose.
 */
final class FollowUp {
    /** The plan does not hold the mover below the target. */
    static final int NO_BOUND = Table.UNBOUNDED;

    private static final int[] STEPS = {Bits.ACROSS, Bits.FALLING, Bits.RISING, Bits.UP};
    private static final long ROW_2 = BOTTOM << 1;
    private static final long ROW_3 = BOTTOM << 2;
    private static final long ROW_4 = BOTTOM << 3;

    private FollowUp() {}

    /** An upper bound on the mover's score that is below the target, or {@link #NO_BOUND}. */
    static int bound(long mover, long follower, long followerThreats, int discs, int target) {
        long empty = ALL ^ mover ^ follower;
        long playable = Bitboard.playable(mover | follower);
        long share = empty & EVEN_ROWS;
        long moverShare = empty & ODD_ROWS;
        int floor = -NO_BOUND;
        // An odd number of empty cells cannot be paired off: in one column the follower must take the odd rows.
        if ((discs & 1) != 0) {
            long oddThreats = followerThreats & ODD_ROWS & ~playable;
            long swapped;
            long unreached = 0;
            if (oddThreats != 0) {
                // The game ends at the threat, so the odd cell at the top of this column never matters.
                long threat = lowestBit((oddThreats & ROW_3) != 0 ? oddThreats & ROW_3 : oddThreats);
                swapped = Bits.andBelow(threat) & empty;
                unreached = columnOf(threat) & -threat & ~threat;
            } else {
                // The plan lasts only until the mover has filled the column, so take the emptiest.
                swapped = columnOf(lowest(playable & EVEN_ROWS)) & empty;
                floor = Scores.winWith(Long.bitCount(swapped & EVEN_ROWS) + 1, discs);
                if (floor >= target) {
                    return target <= 0 || Bits.hasLine(mover | empty) ? NO_BOUND : 0;
                }
            }
            share = (share ^ swapped) & ~unreached;
            moverShare = (moverShare ^ swapped) & ~unreached;
        }
        long loose = share & playable;
        share ^= loose;
        int bound = moverBest(mover, follower, moverShare, share, loose, discs, target);
        if (bound != NO_BOUND) {
            bound = Math.max(bound, floor >= 0 ? floor : -followerWin(follower, share));
        }
        return bound < target ? bound : NO_BOUND;
    }

    /** The most that the mover can score by a line of its own, if that is below the target. */
    private static int moverBest(
            long mover, long follower, long moverShare, long share, long loose, int discs, int target) {
        long reach = mover | moverShare | loose;
        long unpaired = loose;
        long pair = -1;
        int best = -NO_BOUND;
        for (int step : STEPS) {
            long shape = 1L | (1L << step) | (1L << (2 * step)) | (1L << (3 * step));
            for (long starts = Bits.lineStarts(reach, step); starts != 0; starts &= starts - 1) {
                long line = shape << Long.numberOfTrailingZeros(starts);
                if ((line & pair) == pair) {
                    continue;
                }
                long filled = Bits.andBelow(line);
                int needed = Long.bitCount(filled & moverShare) + ((Long.bitCount(filled & loose) + 1) >> 1);
                int score = Scores.winWith(needed, discs);
                if (score < target) {
                    best = Math.max(best, score);
                } else if (!Bits.hasLine(follower | (share & filled))) { // else the follower wins on the way up
                    long ends = line & unpaired;
                    if (Long.bitCount(ends) < 2) {
                        return NO_BOUND;
                    }
                    pair = lowestBit(ends) | lowestBit(ends & (ends - 1));
                    unpaired ^= pair;
                }
            }
        }
        return best;
    }

    /** The least that the follower scores if the mover makes no line. The cells above its line stay empty. */
    private static int followerWin(long follower, long share) {
        if (!Bits.hasLine(follower | share)) {
            return 0;
        }
        if (!Bits.hasLine(follower | (share & Bits.andBelow(ROW_4)))) {
            return 1;
        }
        return Bits.hasLine(follower | (share & ROW_2)) ? 3 : 2;
    }

    /** One of these even-row cells, from the lowest row that has any. */
    private static long lowest(long cells) {
        return lowestBit((cells & ROW_2) != 0 ? cells & ROW_2 : (cells & ROW_4) != 0 ? cells & ROW_4 : cells);
    }

    private static long lowestBit(long cells) {
        return cells & -cells;
    }

    private static long columnOf(long cell) {
        return Bitboard.column(Long.numberOfTrailingZeros(cell) / Bitboard.STRIDE + 1);
    }
}
