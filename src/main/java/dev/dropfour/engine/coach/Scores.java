package dev.dropfour.engine.coach;

import dev.dropfour.engine.solver.Bounds;
import dev.dropfour.rules.Cell;
import dev.dropfour.rules.Position;
import java.util.Collection;
import org.jspecify.annotations.Nullable;

/** Arithmetic on scores: 0 for a draw, and for a win 22 minus the discs that the winner will have dropped. */
final class Scores {
    /** Above every score. */
    static final int BASE = Cell.COUNT / 2 + 1;

    private Scores() {}

    static @Nullable Integer proven(Bounds score) {
        return score.exact() ? score.lower() : null;
    }

    /** The score of a choice between columns: that of the best. */
    static Bounds highest(Collection<Bounds> scores) {
        return new Bounds(
                scores.stream().mapToInt(Bounds::lower).max().orElseThrow(),
                scores.stream().mapToInt(Bounds::upper).max().orElseThrow());
    }

    /** Both sides' discs still to fall, if the score is known. */
    static @Nullable Integer movesToEnd(Position position, Bounds score) {
        if (!score.exact()) {
            return null;
        }
        if (score.lower() > 0) {
            return 2 * winnersMovesLeft(position, score.lower()) - 1;
        }
        return score.lower() < 0 ? 2 * winnersMovesLeft(position, score.lower()) : Cell.COUNT - position.discs();
    }

    /** The discs that the winner has yet to drop, the winning one included. The score must not be a draw's. */
    static int winnersMovesLeft(Position position, int score) {
        long dropped =
                position.discsOf(score > 0 ? position.turn() : position.turn().other());
        return BASE - Math.abs(score) - Long.bitCount(dropped);
    }
}
