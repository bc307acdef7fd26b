package dev.dropfour.http.players;

import dev.dropfour.db.Page;
import dev.dropfour.http.games.GameListReply;
import dev.dropfour.scores.Scoreboard;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@Schema(name = "PlayerList", description = "A page of the scoreboard, most wins first.", requiredProperties = "players")
public record PlayerListReply(
        List<PlayerReply> players,
        @Schema(description = GameListReply.NEXT) @Nullable String nextCursor) {
    public static PlayerListReply of(Page<Scoreboard.Standing> page) {
        return new PlayerListReply(page.items().stream().map(PlayerReply::of).toList(), page.nextCursor());
    }
}
