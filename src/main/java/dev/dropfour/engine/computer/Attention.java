package dev.dropfour.engine.computer;

import dev.dropfour.engine.solver.Bitboard;

/** The directions in which a player sees one side's lines during one move. */
record Attention(boolean upright, boolean across, boolean rising, boolean falling) {
    static final Attention FULL = new Attention(true, true, true, true);

    /** A diagonal is overlooked with the given chance, a row less often, and a column least. */
    static Attention draw(double overlooks, MoveRandom random) {
        return new Attention(
                random.fraction() >= overlooks * overlooks * overlooks,
                random.fraction() >= overlooks * overlooks,
                random.fraction() >= overlooks,
                random.fraction() >= overlooks);
    }

    /** The threats of these discs that are seen. */
    long threats(long discs, long occupied) {
        long cells = (upright ? Bitboard.completing(discs, 1) : 0)
                | (across ? Bitboard.completing(discs, Bitboard.STRIDE) : 0)
                | (rising ? Bitboard.completing(discs, Bitboard.STRIDE + 1) : 0)
                | (falling ? Bitboard.completing(discs, Bitboard.STRIDE - 1) : 0);
        return cells & Bitboard.ALL & ~occupied;
    }
}
