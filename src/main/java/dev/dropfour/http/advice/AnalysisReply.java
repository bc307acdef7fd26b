package dev.dropfour.http.advice;

import dev.dropfour.engine.coach.Analysis;
import dev.dropfour.engine.coach.Outcome;
import dev.dropfour.rules.Seat;
import dev.dropfour.rules.Variant;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@Schema(
        name = "Analysis",
        description = "What each legal column leads to.",
        requiredProperties = {"turn", "exact", "columns", "threats"})
public record AnalysisReply(
        @Schema(description = HintReply.OF_GAME, examples = "2") @Nullable
        Integer version,

        Seat turn,
        @Nullable Outcome outcome,

        @Schema(description = HintReply.SCORE, examples = "1") @Nullable
        Integer score,

        @Schema(description = HintReply.EXACT) boolean exact,
        List<ColumnScore> columns,

        @Schema(description = "The empty cells that would complete a line.")
        List<Analysis.Threat> threats,

        @Schema(description = "With `line=true`: perfect play to the end, as digits.") @Nullable
        String bestLine,

        @Nullable Variant variant) {

    @Schema(description = "What playing one column leads to, as far as it is proven.", requiredProperties = "column")
    public record ColumnScore(
            @Schema(examples = "4") int column,
            @Nullable Outcome outcome,
            @Schema(examples = "1") @Nullable Integer score,
            @Schema(examples = "39") @Nullable Integer movesToEnd,

            @Schema(description = "Whether no column scores more.") @Nullable
            Boolean best,

            @Schema(
                    description =
                            "With `estimate=true`, if `outcome` is not proven: a guess, from -100 for a loss to 100 for a win.",
                    examples = "35")
            @Nullable
            Integer estimate) {
        static ColumnScore of(Analysis.Column column) {
            return new ColumnScore(
                    column.column(),
                    column.outcome(),
                    column.score(),
                    column.movesToEnd(),
                    column.best(),
                    column.estimate());
        }
    }

    public static AnalysisReply of(Analysis analysis, @Nullable Integer version) {
        return new AnalysisReply(
                version,
                analysis.turn(),
                analysis.outcome(),
                analysis.score(),
                analysis.exact(),
                analysis.columns().stream().map(ColumnScore::of).toList(),
                analysis.threats(),
                analysis.bestLine(),
                analysis.variant().unlessStandard());
    }
}
