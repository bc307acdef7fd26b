package dev.dropfour.coach;

import static dev.dropfour.coach.Boards.after;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.dropfour.coach.Review.GradedMove;
import dev.dropfour.rules.Position;
import dev.dropfour.rules.Seat;
import dev.dropfour.solver.Bounds;
import dev.dropfour.solver.Deadline;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReviewTest {
    private final Coach coach = new Coach(Boards.SOLVER);

    @ParameterizedTest
    @CsvSource({
        "3, 3, 3, 3, BEST", "-2, -2, -2, -2, BEST", "1, 1, 3, 3, INACCURACY", "-5, -5, -2, -2, INACCURACY",
        "0, 0, 3, 3, MISTAKE", "-1, -1, 0, 0, MISTAKE", "-1, -1, 1, 1, BLUNDER", "-9, -1, 1, 9, BLUNDER",
        "1, 4, 3, 9, ", "-3, 0, 2, 2, ", "-3, -3, 0, 5, "
    })
    void aVerdictIsGivenOnlyWhenTheBoundsProveIt(
            int playedLow, int playedHigh, int bestLow, int bestHigh, Verdict verdict) {
        assertThat(Verdict.provenBy(new Bounds(playedLow, playedHigh), new Bounds(bestLow, bestHigh)))
                .isEqualTo(verdict);
    }

    @Test
    void aGameWithNoMovesHasNothingToGrade() {
        assertThat(coach.review(after(""), Deadline.never())).isEqualTo(new Review(true, List.of(), null));
    }

    @Test
    void aBoardWithoutItsMovesIsRefused() {
        Position played = after("44");
        Position typed = Position.of(played.discsOf(Seat.RED), played.discsOf(Seat.YELLOW), Seat.RED);

        assertThatIllegalArgumentException()
                .isThrownBy(() -> coach.review(typed, Deadline.never()))
                .withMessageContaining("needs the moves");
    }

    @Test
    void outOfTimeGradesOnlyWhatNeedsNoSearch() {
        Review review = new Coach(Boards.coldSolver()).review(after("4455667"), Boards.passedDeadline());

        assertThat(review.exact()).isFalse();
        assertThat(review.turningPoint()).isNull();
        assertThat(review.moves()).hasSize(7).startsWith(new GradedMove(1, Seat.RED, 4, null, null, null, null));
        assertThat(review.moves().get(6).verdict()).isEqualTo(Verdict.BEST);
    }
}
