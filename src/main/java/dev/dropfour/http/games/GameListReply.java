package dev.dropfour.http.games;

import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@Schema(name = "GameList", description = "A page of games, newest first.", requiredProperties = "games")
public record GameListReply(
        List<GameReply> games,
        @Schema(description = NEXT) @Nullable String nextCursor) {
    public static final String NEXT = "Send it as `cursor` for the next page. Absent on the last.";
}
