package dev.dropfour.http.advice;

import dev.dropfour.engine.coach.Accuracy;
import dev.dropfour.engine.coach.Fault;
import dev.dropfour.engine.coach.Review;
import dev.dropfour.engine.coach.Verdict;
import dev.dropfour.http.output.JsonStyle;
import dev.dropfour.rules.Seat;
import dev.dropfour.rules.Variant;
import java.util.Collections;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@Schema(
        name = "Review",
        description = "A grade for each move.",
        requiredProperties = {"exact", "moves", "summary"})
public record ReviewReply(
        @Schema(description = HintReply.OF_GAME, examples = "2") @Nullable
        Integer version,

        @Schema(description = HintReply.EXACT) boolean exact,
        List<MoveReply> moves,

        @Schema(description = "The number of the last move that changed the outcome.", examples = "9") @Nullable
        Integer turningPoint,

        @Nullable Variant variant,
        ReviewSummary summary) {
    static final String CAUSES =
            "`missed-win`, `missed-block`, `under-threat`, `wasted-threat`, `missed-combination`, `allowed-combination`, `zugzwang` or `deep`. More may be added.";
    static final String ACCURACY =
            "The percentage of the decisions that did not make the outcome worse, rounded down. Absent with none.";

    @Schema(
            name = "GradedMove",
            description = "A move beside the best there was.",
            requiredProperties = {"number", "seat", "column"})
    public record MoveReply(
            int number,
            Seat seat,
            int column,
            @Nullable Integer score,
            @Nullable Integer bestScore,
            @Nullable List<Integer> bestColumns,
            @Nullable Verdict verdict,

            @Schema(description = "True for a disc of `startMoves`, which counts in nothing.") @Nullable
            Boolean setUp,

            @Schema(
                    description = "For a mistake or a blunder: " + CAUSES
                            + " The first three are also given with no verdict.",
                    examples = "missed-block")
            @Nullable
            String cause,

            @Schema(description = "The cause in plain words.") @Nullable
            String text,

            @Schema(description = "For a mistake or a blunder: the best line after it, as digits.") @Nullable
            String refutation,

            @Nullable Verdict likelyVerdict) {
        static MoveReply of(Review.GradedMove move) {
            Fault fault = move.comment().fault();
            return new MoveReply(
                    move.number(),
                    move.seat(),
                    move.column(),
                    move.score(),
                    move.bestScore(),
                    move.bestColumns(),
                    move.verdict(),
                    move.setUp() ? true : null,
                    fault == null ? null : JsonStyle.of(fault.cause()),
                    fault == null ? null : fault.text(),
                    move.comment().refutation(),
                    move.comment().likelyVerdict());
        }
    }

    @Schema(
            description = "Each seat's totals.",
            requiredProperties = {"red", "yellow"})
    public record ReviewSummary(SeatSummary red, SeatSummary yellow) {}

    @Schema(
            description = "How many of a seat's moves had each verdict.",
            requiredProperties = {"best", "inaccuracies", "mistakes", "blunders", "decisions"})
    public record SeatSummary(
            int best,
            int inaccuracies,
            int mistakes,
            int blunders,

            @Schema(description = "The moves at which some column is proven to make the outcome worse.")
            int decisions,

            @Schema(description = ACCURACY, examples = "85") @Nullable
            Integer accuracy) {
        static SeatSummary of(Review review, Seat seat) {
            List<@Nullable Verdict> verdicts = review.movesOf(seat).stream()
                    .map(Review.GradedMove::verdict)
                    .toList();
            Accuracy accuracy = review.accuracyOf(seat);
            return new SeatSummary(
                    Collections.frequency(verdicts, Verdict.BEST),
                    Collections.frequency(verdicts, Verdict.INACCURACY),
                    Collections.frequency(verdicts, Verdict.MISTAKE),
                    Collections.frequency(verdicts, Verdict.BLUNDER),
                    accuracy.decisions(),
                    accuracy.percentage());
        }
    }

    public static ReviewReply of(Review review, @Nullable Integer version) {
        return new ReviewReply(
                version,
                review.exact(),
                review.moves().stream().map(MoveReply::of).toList(),
                review.turningPoint(),
                review.variant().unlessStandard(),
                new ReviewSummary(SeatSummary.of(review, Seat.RED), SeatSummary.of(review, Seat.YELLOW)));
    }
}
