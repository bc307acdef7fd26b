package dev.dropfour.engine.coach;

import dev.dropfour.rules.Seat;
import dev.dropfour.rules.Variant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A verdict on each move of a game. What is not proven is null.
 *
 * @param turningPoint the number of the last move that changed the outcome, if there is one
 */
public record Review(
        boolean exact, List<GradedMove> moves, @Nullable Integer turningPoint, Variant variant) {

    /** Moves are numbered from 1, and scores are for the seat that moved. */
    public record GradedMove(
            int number,
            Seat seat,
            int column,
            @Nullable Integer score,
            @Nullable Integer bestScore,
            @Nullable List<Integer> bestColumns,
            @Nullable Verdict verdict) {

        boolean exact() {
            return score != null && bestScore != null && bestColumns != null;
        }
    }
}
