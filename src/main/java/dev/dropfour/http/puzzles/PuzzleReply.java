package dev.dropfour.http.puzzles;

import dev.dropfour.http.output.Links;
import dev.dropfour.puzzles.Difficulty;
import dev.dropfour.puzzles.Puzzle;
import dev.dropfour.rules.Position;
import dev.dropfour.rules.Seat;
import dev.dropfour.rules.notation.BoardNotation;
import java.time.LocalDate;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@Schema(
        name = "Puzzle",
        description =
                "A position in which the seat to move wins by force. At each step but the last, only one column does.",
        requiredProperties = {"id", "moves", "turn", "board", "winIn", "difficulty", "imageUrl", "text"})
public record PuzzleReply(
        @Schema(examples = "aokeww") String id,

        @Schema(description = "The columns that lead to it, with Red first.", examples = "4444422252")
        String moves,

        Seat turn,
        @Schema(description = BOARD) List<String> board,

        @Schema(description = "The seat to move wins with this many discs: 2 to 8.", examples = "2")
        int winIn,

        Difficulty difficulty,

        @Schema(examples = "/v1/position/board.png?moves=4444422252")
        String imageUrl,

        @Schema(description = "The task, fit to post.", examples = "Red to play and win in 2 moves.")
        String text,

        @Schema(description = "For a puzzle of the day: that day.", format = "date", examples = "2026-01-31") @Nullable
        String date) {
    static final String BOARD = "Six rows of seven cells, top row first: `R`, `Y` or `.`.";

    static PuzzleReply of(Puzzle puzzle, @Nullable LocalDate day, Links links) {
        Position position = puzzle.position();
        return new PuzzleReply(
                puzzle.id(),
                puzzle.moves(),
                position.turn(),
                BoardNotation.write(position),
                puzzle.winIn(),
                puzzle.difficulty(),
                links.image(position),
                puzzle.text(),
                day == null ? null : day.toString());
    }
}
