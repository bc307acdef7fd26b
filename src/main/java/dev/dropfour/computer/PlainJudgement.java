package dev.dropfour.computer;

import dev.dropfour.rules.Bitboard;

/** Likes the middle, and any three discs that lack only a fourth. */
final class PlainJudgement implements Judgement {
    private static final long MIDDLE_COLUMN = Bitboard.column(4);
    private static final long INNER_COLUMNS = Bitboard.column(3) | MIDDLE_COLUMN | Bitboard.column(5);

    @Override
    public int lead(long mine, long theirs, long myThreats, long theirThreats) {
        return worth(mine, myThreats) - worth(theirs, theirThreats);
    }

    private static int worth(long discs, long threats) {
        return Long.bitCount(discs & MIDDLE_COLUMN) + Long.bitCount(discs & INNER_COLUMNS) + 4 * Long.bitCount(threats);
    }
}
