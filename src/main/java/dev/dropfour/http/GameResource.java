package dev.dropfour.http;

import static jakarta.ws.rs.core.MediaType.APPLICATION_JSON;
import static jakarta.ws.rs.core.MediaType.TEXT_PLAIN;
import static java.util.Objects.requireNonNullElse;

import dev.dropfour.game.Game;
import dev.dropfour.game.Refusal;
import dev.dropfour.http.problem.Problem;
import dev.dropfour.http.reply.GameReply;
import dev.dropfour.http.reply.LegalMovesReply;
import dev.dropfour.http.reply.StatusReply;
import dev.dropfour.http.request.ActionRequest;
import dev.dropfour.http.request.Call;
import dev.dropfour.http.request.Fields;
import dev.dropfour.http.request.NewGameRequest;
import dev.dropfour.http.spec.Spec;
import dev.dropfour.http.stream.Streams;
import dev.dropfour.play.Games;
import dev.dropfour.play.NewGame;
import dev.dropfour.play.Referee;
import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Uni;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.time.Duration;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponseSchema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestPath;

@Path("/v1/games")
@Tag(name = Spec.GAMES)
@Produces(APPLICATION_JSON)
public class GameResource {
    private static final int MAX_WAIT_SECONDS = 30;

    private final Games games;
    private final Referee referee;
    private final Streams streams;
    private final GameResponses responses;

    GameResource(Games games, Referee referee, Streams streams, GameResponses responses) {
        this.games = games;
        this.referee = referee;
        this.streams = streams;
        this.responses = responses;
    }

    @POST
    @Produces({APPLICATION_JSON, TEXT_PLAIN})
    @Operation(
            summary = "Create a game",
            description =
                    "With no app key, the reply has your `token`, and an `invite` if a seat is open. A computer that is to move has moved.")
    @RequestBody(
            content = @Content(mediaType = APPLICATION_JSON, schema = @Schema(implementation = NewGameRequest.class)))
    @APIResponseSchema(value = GameReply.class, responseCode = "201", responseDescription = "The new game.")
    public Response createGame(@Context RoutingContext context) {
        Call call = Call.of(context);
        NewGame request = call.body(fields -> NewGameRequest.read(fields, call.caller()));
        return responses.created(call, referee.create(call.caller(), request, call.once()));
    }

    @GET
    @Path("{id}")
    @Produces({APPLICATION_JSON, TEXT_PLAIN})
    @Operation(
            summary = "Read a game, or wait for it to change",
            description = "Answers 304 to a matching `If-None-Match`. With `after`, this is a long poll.")
    @Parameter(name = "afterVersion", ref = "afterVersion")
    @Parameter(name = "wait", ref = "wait")
    @APIResponseSchema(value = GameReply.class, responseCode = "200", responseDescription = "The game.")
    @APIResponse(responseCode = "304", description = "Unchanged since that ETag.")
    @APIResponse(responseCode = "default", content = @Content(schema = @Schema(implementation = Problem.class)))
    public Uni<Response> getGame(@RestPath String id, @Context RoutingContext context) {
        Call call = Call.of(context);
        Fields query = call.query();
        Integer after = query.integer("after", 0, Integer.MAX_VALUE);
        Integer wait = query.integer("wait", 0, MAX_WAIT_SECONDS);
        if (wait != null && after == null) {
            throw Refusal.invalid("after", "'wait' needs 'after', the version that you have.");
        }
        Duration patience = Duration.ofSeconds(requireNonNullElse(wait, MAX_WAIT_SECONDS));
        Uni<Game> game = games.readSoon(id, call.caller());
        if (after != null && !patience.isZero()) {
            game = game.flatMap(present -> present.version() > after
                    ? Uni.createFrom().item(present)
                    : streams.awaitVersionAbove(call, present, after, patience));
        }
        return game.map(latest -> responses.read(call, latest));
    }

    @GET
    @Path("{id}/status")
    @Operation(summary = "Read where a game stands")
    @APIResponseSchema(value = StatusReply.class, responseCode = "200", responseDescription = "Its state.")
    public Uni<Response> getStatus(@RestPath String id, @Context RoutingContext context) {
        Call call = Call.of(context);
        return games.readSoon(id, call.caller()).map(game -> responses.part(call, game, StatusReply.of(game)));
    }

    @GET
    @Path("{id}/legal-moves")
    @Operation(summary = "List the columns that can be played")
    @APIResponseSchema(
            value = LegalMovesReply.class,
            responseCode = "200",
            responseDescription = "The columns; none unless the game is active.")
    public Uni<Response> getLegalMoves(@RestPath String id, @Context RoutingContext context) {
        Call call = Call.of(context);
        return games.readSoon(id, call.caller()).map(game -> responses.part(call, game, LegalMovesReply.of(game)));
    }

    @GET
    @Path("{id}/events")
    @Blocking
    @Produces(MediaType.SERVER_SENT_EVENTS)
    @Operation(
            summary = "Follow a game",
            description =
                    "Server-sent events named `game`, with the version as id and the whole game as data, the present state first. Versions may be skipped, never reversed. It ends with the game.")
    @Parameter(name = "lastEventId", ref = "lastEventId")
    @APIResponseSchema(value = String.class, responseCode = "200", responseDescription = "The stream.")
    @APIResponse(responseCode = "204", description = "`Last-Event-ID` has seen the end of the game.")
    public Uni<Response> followGame(@RestPath String id, @Context RoutingContext context) {
        Call call = Call.of(context);
        Game game = games.read(id, call.caller());
        String seen = call.lastEventId();
        boolean sawEnd =
                game.isOver() && seen != null && seen.matches("\\d{1,9}") && Integer.parseInt(seen) >= game.version();
        return sawEnd ? Uni.createFrom().item(Response.noContent().build()) : streams.ofGame(call, game);
    }

    @DELETE
    @Path("{id}")
    @Operation(
            summary = "Delete a game",
            description = "Erases it and its stored replies. For its app, or a token that holds every person's seat.")
    @Parameter(name = "version", ref = "version")
    @APIResponse(responseCode = "204", description = "It is gone.")
    public void deleteGame(@RestPath String id, @Context RoutingContext context) {
        Call call = Call.of(context);
        ActionRequest request = call.query().readAll(ActionRequest::read);
        referee.delete(id, request.actor(call.caller()), request.version());
    }
}
