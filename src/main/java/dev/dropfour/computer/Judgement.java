package dev.dropfour.computer;

import dev.dropfour.rules.Bitboard;

/**
 * What one side's discs seem worth where a look-ahead stops. The weights are coarse on purpose: moves often tie, and
 * the seed then varies the game.
 */
enum Judgement {
    /** Likes the middle, and any three discs that lack only a fourth. */
    PLAIN {
        @Override
        int worth(long discs, long threats, long opposingThreats, boolean movedFirst) {
            return centrality(discs) + 4 * Long.bitCount(threats);
        }
    },

    /**
     * Also knows which threats will count. As the board fills, the first mover gets the odd rows and the other the even
     * ones; a threat just above the opponent's never comes into play; and two threats in a stack cannot both be met.
     */
    SEASONED {
        @Override
        int worth(long discs, long threats, long opposingThreats, boolean movedFirst) {
            long live = threats & ~(opposingThreats << 1);
            long onOwnRows = live & (movedFirst ? ODD_ROWS : ~ODD_ROWS);
            long stacked = live & (threats >>> 1);
            return centrality(discs)
                    + 3 * Long.bitCount(live)
                    + 8 * Long.bitCount(onOwnRows)
                    + 12 * Long.bitCount(stacked);
        }
    };

    private static final long ODD_ROWS = Bitboard.BOTTOM * 0b010101;
    private static final long MIDDLE_COLUMN = Bitboard.column(4);
    private static final long INNER_COLUMNS = Bitboard.column(3) | MIDDLE_COLUMN | Bitboard.column(5);

    abstract int worth(long discs, long threats, long opposingThreats, boolean movedFirst);

    private static int centrality(long discs) {
        return Long.bitCount(discs & MIDDLE_COLUMN) + Long.bitCount(discs & INNER_COLUMNS);
    }
}
