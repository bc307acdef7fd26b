package dev.dropfour.engine.solver;

/** One thread's search for scores: it asks a {@link Prover} about one target after another until the bounds meet. */
public final class Search {
    private final Book book;
    private final Prover prover;

    public Search(Table table, Book book, Deadline deadline) {
        this.book = book;
        prover = new Prover(table, book, deadline);
    }

    /** The positions visited so far. */
    public long nodes() {
        return prover.nodes();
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

    /** What is known with no search. */
    Bounds known(Board board) {
        int discs = board.discs();
        if (board.isLost()) {
            return Bounds.exactly(-Scores.winWith(1, discs - 1));
        }
        if (board.canWinNow()) {
            return Bounds.exactly(Scores.winWith(1, discs));
        }
        long entry = prover.lookUp(board.key(), discs);
        return new Bounds(
                Math.max(Math.max(Table.lower(entry), book.leastScore(board)), Scores.lossTo(1, discs)),
                Math.min(Table.upper(entry), Scores.winWith(2, discs)));
    }

    /** Closes in from the end that is farther from a draw, where searches are shallow and quick wins are found. */
    private static int nextTarget(Bounds bounds) {
        int farthest = Math.max(-bounds.lower(), bounds.upper());
        int half = (bounds.upper() - bounds.lower() + 1) / 2;
        int step = Math.max(1, Math.min(farthest * 5 / 12, half));
        return farthest == bounds.upper() ? bounds.upper() + 1 - step : bounds.lower() + step;
    }

    private Bounds narrow(Board board, Bounds known, int target) {
        if (target <= known.lower() || target > known.upper()) {
            return known;
        }
        try {
            int bound = prover.prove(board, target);
            return bound >= target ? new Bounds(bound, known.upper()) : new Bounds(known.lower(), bound);
        } catch (Prover.OutOfTime e) {
            return known;
        }
    }
}
