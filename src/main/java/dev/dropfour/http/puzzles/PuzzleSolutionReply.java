package dev.dropfour.http.puzzles;

import static java.util.Objects.requireNonNull;

import dev.dropfour.puzzles.Solution;
import org.eclipse.microprofile.openapi.annotations.media.Schema;

@Schema(
        name = "PuzzleSolution",
        description = "A puzzle's answer.",
        requiredProperties = {"played", "moves", "text"})
public record PuzzleSolutionReply(
        @Schema(description = "The winner's own columns, as an attempt takes them.", examples = "67")
        String played,

        @Schema(description = "All the columns from the empty board to the win.", examples = "4444422252637")
        String moves,

        @Schema(description = "The solution in words, fit to post.")
        String text) {

    static PuzzleSolutionReply of(Solution solution) {
        return new PuzzleSolutionReply(
                solution.played(), requireNonNull(solution.position().moves()), solution.text());
    }
}
