package dev.dropfour.tools.book;

import dev.dropfour.engine.solver.Board;
import dev.dropfour.engine.solver.Search;
import java.util.List;
import java.util.Map;

/** Scores the columns of the positions that {@link LikelyPlay} reaches, and keeps those that are slow to search. */
final class SelectiveLayers {
    /** Each further disc makes a search about this much cheaper, so a position must be as much likelier to get in. */
    private static final double DISC_FACTOR = 1.5;

    /** Scores this near a draw are about half of those met, but take nineteen twentieths of the search. */
    private static final int SLOW_SCORE = 4;

    private final Draft draft;
    private final int completeDiscs;
    private final int deepestDiscs;
    private final int mostEntries;

    SelectiveLayers(Draft draft, int completeDiscs, int deepestDiscs, int mostEntries) {
        this.draft = draft;
        this.completeDiscs = completeDiscs;
        this.deepestDiscs = deepestDiscs;
        this.mostEntries = mostEntries;
    }

    boolean isFull() {
        return draft.keyedCount() >= mostEntries;
    }

    /** Adds the children of the positions that a game reaches with at least this chance. */
    void extend(double leastChance, Workers workers) {
        Search search = workers.search();
        Map<Long, Double> chances = Map.of(Board.EMPTY.key(), 1.0);
        for (int discs = 1; discs < deepestDiscs && !isFull(); discs++) {
            double least = leastChance * Math.pow(DISC_FACTOR, Math.max(0, discs - completeDiscs));
            chances = LikelyPlay.advance(chances, board -> draft.score(board, search));
            chances.values().removeIf(chance -> chance < least);
            List<Board> likely =
                    chances.keySet().stream().sorted().map(Board::ofKey).toList();
            List<Board> missing = Openings.childrenOf(likely).stream()
                    .filter(board -> !draft.has(board))
                    .toList();
            workers.forEach("1 in %,.0f, %d discs".formatted(1 / leastChance, discs + 1), missing, this::consider);
        }
    }

    private void consider(Board board, Search search) {
        if (!isFull()) {
            int score = draft.score(board, search);
            synchronized (this) {
                if (board.discs() <= completeDiscs || (Math.abs(score) <= SLOW_SCORE && !isFull())) {
                    draft.add(board, score);
                }
            }
        }
    }
}
