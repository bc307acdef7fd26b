package dev.dropfour.http.games;

import dev.dropfour.game.Game;
import dev.dropfour.games.GameResult;
import dev.dropfour.identity.Caller;
import dev.dropfour.rules.Seat;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@RegisterForReflection
@Schema(
        name = "LegalMoves",
        description = "The columns that can be played now.",
        requiredProperties = {"version", "legalMoves"})
public record LegalMovesReply(
        @Schema(examples = "2") int version,
        @Nullable Seat turn,
        @Schema(examples = "[1, 2, 3, 4, 5, 6, 7]") List<Integer> legalMoves,
        @Schema(description = GameReply.SEATS) @Nullable List<Seat> seats) {

    public static LegalMovesReply of(Game game, Caller viewer) {
        return new LegalMovesReply(
                game.version(),
                game.turn(),
                game.legalMoves(),
                GameResult.of(game).seats(viewer));
    }
}
