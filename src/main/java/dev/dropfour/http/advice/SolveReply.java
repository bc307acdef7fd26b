package dev.dropfour.http.advice;

import static java.util.Objects.requireNonNull;

import dev.dropfour.engine.coach.Analysis;
import dev.dropfour.rules.Position;
import dev.dropfour.rules.Variant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;

@Schema(
        name = "Solution",
        description = "Each column's score, in the shape of Pascal Pons's public solver.",
        requiredProperties = {"pos", "score"})
public record SolveReply(
        @Schema(examples = "44") String pos,

        @Schema(description = "For columns 1 to 7; 100 for a full one.", examples = "[-3, -3, -2, 1, -2, -3, -3]")
        List<Integer> score) {
    private static final int FULL = 100;

    public static SolveReply of(Position position, Analysis analysis) {

        List<Integer> scores = new ArrayList<>(Collections.nCopies(Variant.STANDARD.columns(), FULL));
        analysis.columns().forEach(column -> scores.set(column.column() - 1, requireNonNull(column.score())));
        return new SolveReply(requireNonNull(position.moves()), scores);
    }
}
