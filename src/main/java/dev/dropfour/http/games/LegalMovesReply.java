package dev.dropfour.http.games;

import dev.dropfour.game.Game;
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
        @Schema(examples = "[1, 2, 3, 4, 5, 6, 7]") List<Integer> legalMoves) {

    public static LegalMovesReply of(Game game) {
        return new LegalMovesReply(game.version(), game.turn(), game.legalMoves());
    }
}
