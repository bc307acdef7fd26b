package dev.dropfour.http;

import dev.dropfour.game.Game;
import dev.dropfour.http.reply.GameListReply;
import dev.dropfour.http.reply.GameReply;
import dev.dropfour.http.reply.Links;
import dev.dropfour.http.request.Call;
import dev.dropfour.http.request.ListQuery;
import dev.dropfour.http.spec.Spec;
import dev.dropfour.store.GameCatalogue;
import dev.dropfour.store.Page;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

@Path("/v1/games")
@Tag(name = Spec.APPS)
public class GameListResource {
    private final GameCatalogue catalogue;
    private final Links links;

    GameListResource(GameCatalogue catalogue, Links links) {
        this.catalogue = catalogue;
        this.links = links;
    }

    @GET
    @Produces(MediaType.APPLICATION_JSON)
    @Operation(summary = "List your games", description = "Newest first.")
    @Parameter(name = "label", ref = "label")
    @Parameter(name = "player", ref = "player")
    @Parameter(name = "status", ref = "status")
    @Parameter(name = "limit", ref = "limit")
    @Parameter(name = "cursor", ref = "cursor")
    public GameListReply listGames(@Context RoutingContext context) {
        Call call = Call.of(context);
        ListQuery query = call.query().readAll(ListQuery::ofGames);
        Page<Game> page = catalogue.newestFirst(query.selection(call.caller()), query.limit(), query.cursor());
        GameResponses.keepPrivate(call);
        return new GameListReply(
                page.items().stream()
                        .map(game -> GameReply.of(game, call.caller(), links))
                        .toList(),
                page.nextCursor());
    }
}
