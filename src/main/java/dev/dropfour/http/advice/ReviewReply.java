package dev.dropfour.http.advice;

import dev.dropfour.engine.coach.Review;
import dev.dropfour.http.input.Call;
import dev.dropfour.rules.Position;
import dev.dropfour.rules.Variant;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@Schema(
        name = "Review",
        description = "A grade for each move.",
        requiredProperties = {"exact", "moves"})
public record ReviewReply(
        @Schema(description = HintReply.OF_GAME, examples = "2") @Nullable
        Integer version,

        @Schema(description = HintReply.EXACT) boolean exact,
        List<Review.GradedMove> moves,

        @Schema(description = "The number of the last move that changed the outcome.", examples = "9") @Nullable
        Integer turningPoint,

        @Nullable Variant variant) {

    /** The reply to a long game is long too, so each twenty discs count as a request. */
    public static Position charged(Position reviewed, Call call) {
        call.countAs(reviewed.discs() / 20);
        return reviewed;
    }

    public static ReviewReply of(Review review, @Nullable Integer version) {
        return new ReviewReply(
                version,
                review.exact(),
                review.moves(),
                review.turningPoint(),
                review.variant().unlessStandard());
    }
}
