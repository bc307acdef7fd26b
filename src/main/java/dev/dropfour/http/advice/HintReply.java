package dev.dropfour.http.advice;

import dev.dropfour.engine.coach.Hint;
import dev.dropfour.engine.coach.Outcome;
import dev.dropfour.http.output.JsonStyle;
import dev.dropfour.rules.Seat;
import dev.dropfour.rules.Variant;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@Schema(
        name = "Hint",
        description = "A column to play, and why.",
        requiredProperties = {"turn", "column", "exact", "reason", "text"})
public record HintReply(
        @Schema(description = OF_GAME, examples = "2") @Nullable
        Integer version,

        Seat turn,
        @Schema(examples = "4") int column,
        @Nullable Outcome outcome,

        @Schema(description = SCORE, examples = "1") @Nullable
        Integer score,

        @Schema(description = "Both sides' discs from now to the end, under perfect play.", examples = "39") @Nullable
        Integer movesToEnd,

        @Schema(description = EXACT) boolean exact,

        @Schema(
                description =
                        "`wins-now`, `blocks`, `double-threat`, `only-win`, `only-draw`, `fastest-win`, `longest-defence` and others. More may be added.",
                examples = "only-win")
        String reason,

        @Schema(
                description = "The reason as one sentence, fit to post.",
                examples = "Play column 4: it is the only winning move, and Red can force a win within 20 turns.")
        String text,

        @Nullable Variant variant,

        @Nullable PlanReply plan) {

    static final String OF_GAME = "The version of the game that this is about. Absent for a position.";
    static final String SCORE =
            "For the seat to move: 0 for a draw; for a win with the game's nth disc, 1 + (cells - n) / 2 rounded down, which on the standard board is 22 minus the winner's discs; for a loss, minus the winner's score.";
    static final String EXACT = "False if time ran out. What is not proven is then left out.";

    public static HintReply of(Hint hint, @Nullable Integer version) {
        return new HintReply(
                version,
                hint.turn(),
                hint.column(),
                hint.outcome(),
                hint.score(),
                hint.movesToEnd(),
                hint.exact(),
                JsonStyle.of(hint.reason()),
                hint.text(),
                hint.variant().unlessStandard(),
                hint.plan() == null ? null : PlanReply.of(hint.plan()));
    }
}
