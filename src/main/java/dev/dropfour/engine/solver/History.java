package dev.dropfour.engine.solver;

/**
 * How often each cell has lately reached the target for each seat. Playing the same good cells in sibling positions makes their proofs
 * share table entries.
 */
final class History {
    /** A record runs from minus this, for a cell that always fails, to this. */
    private static final int PERFECT = 1024;

    /** Each result moves a record a sixteenth of the way. */
    private static final int DECAY_SHIFT = 4;

    /** A perfect record is worth 64 in {@link MoveOrder}'s ranks. */
    private static final int BONUS_SHIFT = 4;

    private final int[] records = new int[2 * Lines.LIMIT];

    int bonus(long cell, int discs) {
        return records[index(cell, discs)] >> BONUS_SHIFT;
    }

    /** The move at this index reached the target; those before it failed, and those after it were not needed. */
    void record(Moves moves, int succeeded, int discs) {
        for (int i = 0; i < moves.size(); i++) {
            int result = i == succeeded ? PERFECT : i < succeeded ? -PERFECT : 0;
            int index = index(moves.cell(i), discs);
            records[index] += (result - records[index]) >> DECAY_SHIFT;
        }
    }

    private static int index(long cell, int discs) {
        return 2 * Long.numberOfTrailingZeros(cell) + (discs & 1);
    }
}
