package dev.dropfour.http;

import dev.dropfour.http.reply.PlayerListReply;
import dev.dropfour.http.reply.PlayerReply;
import dev.dropfour.http.request.Call;
import dev.dropfour.http.request.Fields;
import dev.dropfour.http.request.ListQuery;
import dev.dropfour.http.spec.Spec;
import dev.dropfour.http.stream.Streams;
import dev.dropfour.store.Checkpoint;
import dev.dropfour.store.Scoreboard;
import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Uni;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.util.Optional;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponseSchema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestPath;

/** What an app can ask about all of its games. */
@Path("/v1")
@Tag(name = Spec.APPS)
@Produces(MediaType.APPLICATION_JSON)
public class AppResource {
    private final Scoreboard scoreboard;
    private final Streams streams;

    AppResource(Scoreboard scoreboard, Streams streams) {
        this.scoreboard = scoreboard;
        this.streams = streams;
    }

    @GET
    @Path("players")
    @Operation(summary = "Read your scoreboard", description = "Most wins first. Abandoned games count in no score.")
    @Parameter(name = "label", ref = "label")
    @Parameter(name = "limit", ref = "limit")
    @Parameter(name = "cursor", ref = "cursor")
    public PlayerListReply listPlayers(@Context RoutingContext context) {
        Call call = Call.of(context);
        ListQuery query = call.query().readAll(ListQuery::ofPlayers);
        GameResponses.keepPrivate(call);
        return PlayerListReply.of(
                scoreboard.mostWinsFirst(query.selection(call.caller()), query.limit(), query.cursor()));
    }

    @GET
    @Path("players/{player}")
    @Operation(summary = "Read one player's record", description = "A player who has finished no game has zeros.")
    @Parameter(name = "label", ref = "label")
    public PlayerReply getPlayer(@RestPath String player, @Context RoutingContext context) {
        Call call = Call.of(context);
        String checked = Fields.checkText("player", player);
        Optional<String> label = call.query().readAll(query -> Optional.ofNullable(query.text("label")));
        GameResponses.keepPrivate(call);
        return PlayerReply.of(scoreboard.recordOf(call.caller().requireApp(), label.orElse(null), checked));
    }

    @GET
    @Path("events")
    @Blocking
    @Produces(MediaType.SERVER_SENT_EVENTS)
    @Operation(
            summary = "Follow all of your games",
            description =
                    "Server-sent events named `game`. Resumed from an id, it gives the latest state of each game changed since, at least once.")
    @Parameter(name = "lastEventId", ref = "lastEventId")
    @Parameter(name = "afterEvent", ref = "afterEvent")
    @APIResponseSchema(value = String.class, responseCode = "200", responseDescription = "The stream.")
    public Uni<Response> followApp(@Context RoutingContext context) {
        Call call = Call.of(context);
        // The header wins: a browser that reconnects sends it along with the address it started from.
        String header = call.lastEventId();
        String id = header != null ? header : call.query().raw("after");
        Checkpoint since = id == null ? null : Checkpoint.read(header != null ? "Last-Event-ID" : "after", id);
        return streams.ofApp(call, call.caller().requireApp(), since);
    }
}
