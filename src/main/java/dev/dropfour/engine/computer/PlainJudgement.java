package dev.dropfour.engine.computer;

import dev.dropfour.rules.Bitboard;

/** Likes the middle column, and any three discs that lack only a fourth. */
final class PlainJudgement implements Judgement {
    private static final long MIDDLE_COLUMN = Bitboard.column(4);

    @Override
    public int lead(long mine, long theirs, long myThreats, long theirThreats) {
        return worth(mine, myThreats) - worth(theirs, theirThreats);
    }

    private static int worth(long discs, long threats) {
        return Long.bitCount(discs & MIDDLE_COLUMN) + 2 * Long.bitCount(threats);
    }
}
