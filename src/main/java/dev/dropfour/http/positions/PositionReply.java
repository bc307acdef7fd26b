package dev.dropfour.http.positions;

import dev.dropfour.game.Ending;
import dev.dropfour.game.Status;
import dev.dropfour.http.output.Links;
import dev.dropfour.rules.Cell;
import dev.dropfour.rules.Move;
import dev.dropfour.rules.Position;
import dev.dropfour.rules.Seat;
import dev.dropfour.rules.Variant;
import dev.dropfour.rules.notation.BoardNotation;
import dev.dropfour.rules.notation.FenNotation;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@RegisterForReflection
@Schema(
        name = "Position",
        description = "A position, apart from any game.",
        requiredProperties = {"status", "first", "board", "legalMoves", "fen", "imageUrl"})
public record PositionReply(
        Status status,
        Seat first,
        @Nullable Seat turn,

        @Schema(description = "The moves as plain digits, if the position was given by its moves.", examples = "44")
        @Nullable
        String moves,

        @Schema(description = "The rows, top row first, of `R`, `Y` or `.`.")
        List<String> board,

        @Schema(examples = "[1, 2, 3, 4, 5, 6, 7]") List<Integer> legalMoves,
        @Nullable Move lastMove,
        @Nullable Seat winner,
        @Nullable List<Cell> winningCells,

        @Schema(examples = "7/7/7/7/3p3/3P3[PPPPPPPPPPPPPPPPPPPPpppppppppppppppppppp] w - - 0 2")
        String fen,

        @Schema(examples = "/v1/position/board.png?moves=44")
        String imageUrl,

        @Nullable Variant variant) {

    public static PositionReply of(Position position, Links links) {
        Ending ending = Ending.shownBy(position);
        return new PositionReply(
                ending == null ? Status.ACTIVE : ending.status(),
                position.first(),
                ending == null ? position.turn() : null,
                position.moves(),
                BoardNotation.write(position),
                position.legalMoves(),
                position.lastMove(),
                position.winner(),
                winningCells(position),
                FenNotation.write(position),
                links.image(position),
                position.variant().unlessStandard());
    }

    public static @Nullable List<Cell> winningCells(Position position) {
        return position.winner() == null ? null : position.winningCells();
    }
}
