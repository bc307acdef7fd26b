package dev.dropfour.solver;

import dev.dropfour.rules.Bitboard;
import dev.dropfour.rules.Cell;

/**
 * One thread's alpha-beta search. Its only question is whether a position scores at least a target; a score is found by
 * asking again.
 */
public final class Search {
    private static final int NODES_BETWEEN_CLOCK_READS = 1024;

    /** Room for one position's moves in the stacks below; a power of two. */
    private static final int SLOTS = 8;

    @SuppressWarnings("StaticAssignmentOfThrowable") // it has no stack trace
    private static final OutOfTime OUT_OF_TIME = new OutOfTime();

    private final Table table;
    private final Book book;
    private final Deadline deadline;

    // The moves of each position on the current path, from index discs * SLOTS.
    private final long[] moves = new long[Cell.COUNT * SLOTS];
    private final long[] threatsAfter = new long[Cell.COUNT * SLOTS];
    private final int[] order = new int[Cell.COUNT * SLOTS];

    private long nodes;

    public Search(Table table, Book book, Deadline deadline) {
        this.table = table;
        this.book = book;
        this.deadline = deadline;
    }

    /** The positions visited so far. */
    public long nodes() {
        return nodes;
    }

    /** The mover's score, exact unless the deadline passes. */
    public Bounds score(Board board) {
        Bounds bounds = known(board);
        while (!bounds.exact()) {
            Bounds narrower = narrow(board, bounds, nextTarget(bounds));
            if (narrower.equals(bounds)) {
                break;
            }
            bounds = narrower;
        }
        return bounds;
    }

    /** Bounds that tell whether the mover scores at least the target, unless the deadline passes. */
    public Bounds test(Board board, int target) {
        return narrow(board, known(board), target);
    }

    /** Bisects, but first tries targets far from a draw: those searches are shallow, and settle quick wins. */
    private static int nextTarget(Bounds bounds) {
        int middle = (bounds.lower() + bounds.upper()) >> 1;
        return 1 + (middle <= 0 ? Math.min(middle, bounds.lower() / 2) : Math.max(middle, bounds.upper() / 2));
    }

    /** What is known with no search. */
    private Bounds known(Board board) {
        int discs = board.discs();
        if (board.isLost()) {
            return Bounds.exactly(-Scores.winWith(1, discs - 1));
        }
        if (board.canWinNow()) {
            return Bounds.exactly(Scores.winWith(1, discs));
        }
        long entry = lookUp(board.key(), discs);
        return new Bounds(
                Math.max(Table.lower(entry), Scores.lossTo(1, discs)),
                Math.min(Table.upper(entry), Scores.winWith(2, discs)));
    }

    private Bounds narrow(Board board, Bounds known, int target) {
        if (target <= known.lower() || target > known.upper()) {
            return known;
        }
        try {
            long dangers = Bits.threats(board.other(), board.occupied());
            int bound = search(board.mover(), board.other(), dangers, board.discs(), target);
            return bound >= target ? new Bounds(bound, known.upper()) : new Bounds(known.lower(), bound);
        } catch (OutOfTime e) {
            return known;
        }
    }

    /**
     * The mover must have no win on this move.
     *
     * @param dangers the other seat's threats
     * @return a lower bound on the score if that is at least the target, else an upper bound below the target
     */
    private int search(long mover, long other, long dangers, int discs, int target) {
        long nodesBefore = nodes++;
        if (nodes % NODES_BETWEEN_CLOCK_READS == 0 && deadline.passed()) {
            throw OUT_OF_TIME;
        }
        long occupied = mover | other;
        long safe = Bits.safeMoves(occupied, dangers);
        if (safe == 0) {
            return Scores.lossTo(1, discs);
        }
        if (Scores.lossTo(2, discs) >= target) {
            return Scores.lossTo(2, discs);
        }

        int first = discs * SLOTS;
        int end = first;
        for (long rest = safe; rest != 0; rest &= rest - 1) {
            long move = rest & -rest;
            long threats = Bits.threats(mover | move, occupied | move);
            if (Bits.safeMoves(occupied | move, threats) == 0) {
                return Scores.winWith(2, discs);
            }
            moves[end] = move;
            threatsAfter[end++] = threats;
        }
        if (Scores.winWith(3, discs) < target) {
            return Scores.winWith(3, discs);
        }
        for (int i = first; i < end; i++) {
            int bound = FollowUp.bound(other, mover | moves[i], threatsAfter[i], discs + 1, 1 - target);
            if (bound != FollowUp.NO_BOUND) {
                return -bound;
            }
        }

        int best = -Table.UNBOUNDED;
        int ranked = first;
        for (int i = first; i < end; i++) {
            long entry = lookUp(Bits.key(other, occupied | moves[i]), discs + 1);
            if (-Table.upper(entry) >= target) {
                return -Table.upper(entry);
            }
            if (-Table.lower(entry) < target) {
                best = Math.max(best, -Table.lower(entry));
                continue;
            }
            int centre = 3 - Math.abs(Long.numberOfTrailingZeros(moves[i]) / Bitboard.STRIDE - 3);
            int rank = (Long.bitCount(threatsAfter[i] & ~(dangers << 1)) * 8 + centre) * SLOTS + i - first;
            int j = ranked++;
            for (; j > first && order[j - 1] < rank; j--) {
                order[j] = order[j - 1];
            }
            order[j] = rank;
        }
        for (int j = first; j < ranked; j++) {
            int i = first + (order[j] & (SLOTS - 1));
            best = Math.max(best, -search(other, mover | moves[i], threatsAfter[i], discs + 1, 1 - target));
            if (best >= target) {
                table.put(Bits.key(mover, occupied), best, Table.UNBOUNDED, nodes - nodesBefore);
                return best;
            }
        }
        table.put(Bits.key(mover, occupied), -Table.UNBOUNDED, best, nodes - nodesBefore);
        return best;
    }

    private long lookUp(long key, int discs) {
        int score = discs <= book.maxDiscs() ? book.score(key) : Book.ABSENT;
        return score == Book.ABSENT ? table.get(key) : Table.entry(score, score);
    }

    /** Unwinds the search, past every store to the table, so that nothing unproven is kept. */
    private static final class OutOfTime extends RuntimeException {
        private static final long serialVersionUID = 1;

        OutOfTime() {
            super(null, null, false, false);
        }
    }
}
