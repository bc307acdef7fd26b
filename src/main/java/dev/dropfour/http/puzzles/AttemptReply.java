package dev.dropfour.http.puzzles;

import static java.util.Objects.requireNonNull;

import dev.dropfour.http.output.JsonStyle;
import dev.dropfour.http.output.Links;
import dev.dropfour.puzzles.Attempt;
import dev.dropfour.rules.Position;
import dev.dropfour.rules.notation.BoardNotation;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@Schema(
        name = "PuzzleAttempt",
        description = "How an attempt stands. A wrong disc is taken back, so the board is the one to try again from.",
        requiredProperties = {"result", "moves", "board", "imageUrl", "text"})
public record AttemptReply(
        @Schema(enumeration = {"correct", "wrong", "solved"})
        String result,

        @Schema(description = "The defender's column, if the attempt is `correct`.", examples = "3") @Nullable
        Integer reply,

        @Schema(description = "All the columns from the empty board.", examples = "444442225263")
        String moves,

        @Schema(description = PuzzleReply.BOARD) List<String> board,

        @Schema(examples = "/v1/position/board.png?moves=444442225263")
        String imageUrl,

        @Schema(description = "The result as a sentence or two, fit to post.")
        String text,

        @Nullable PuzzleRecordReply puzzles) {
    static AttemptReply of(Attempt attempt, @Nullable PuzzleRecordReply puzzles, Links links) {
        Position position = attempt.position();
        return new AttemptReply(
                JsonStyle.of(attempt.result()),
                attempt.reply(),
                requireNonNull(position.moves()),
                BoardNotation.write(position),
                links.image(position),
                attempt.text(),
                puzzles);
    }
}
