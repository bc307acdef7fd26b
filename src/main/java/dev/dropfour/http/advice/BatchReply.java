package dev.dropfour.http.advice;

import dev.dropfour.engine.coach.Analysis;
import dev.dropfour.http.problem.Problem;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@Schema(name = "Batch", description = "One result for each position, in order.", requiredProperties = "results")
public record BatchReply(List<BatchResult> results) {
    @Schema(description = "Either `analysis` or `error`.")
    public record BatchResult(
            @Nullable AnalysisReply analysis, @Nullable BatchError error) {}

    @Schema(
            description = "Why one position was refused, as the GET route would say it.",
            requiredProperties = {"code", "detail"})
    public record BatchError(
            @Schema(examples = "invalid-position") String code, String detail) {}

    /** The problems are by their place in the batch, and the analyses fill the places between. */
    static BatchReply of(List<Analysis> analyses, Map<Integer, Problem> refused) {
        Iterator<Analysis> next = analyses.iterator();
        List<BatchResult> results = new ArrayList<>();
        for (int i = 0; i < analyses.size() + refused.size(); i++) {
            Problem problem = refused.get(i);
            results.add(
                    problem == null
                            ? new BatchResult(AnalysisReply.of(next.next(), null), null)
                            : new BatchResult(null, new BatchError(problem.code(), problem.detail())));
        }
        return new BatchReply(results);
    }
}
