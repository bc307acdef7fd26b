package dev.dropfour.http.games;

import static jakarta.ws.rs.core.MediaType.APPLICATION_JSON;
import static jakarta.ws.rs.core.MediaType.TEXT_PLAIN;

import dev.dropfour.game.Game;
import dev.dropfour.games.GameResult;
import dev.dropfour.games.Games;
import dev.dropfour.http.input.Call;
import dev.dropfour.http.live.LastEventId;
import dev.dropfour.http.live.LongPoll;
import dev.dropfour.http.live.Streams;
import dev.dropfour.http.problem.Problem;
import dev.dropfour.http.spec.Spec;
import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.time.Duration;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponseSchema;
import org.eclipse.microprofile.openapi.annotations.security.SecurityRequirement;
import org.eclipse.microprofile.openapi.annotations.security.SecurityRequirementsSet;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

@Path("/v1/games")
@Tag(name = Spec.GAMES)
@Produces(APPLICATION_JSON)
@SecurityRequirementsSet(@SecurityRequirement(name = Spec.BEARER))
@SecurityRequirementsSet
@APIResponse(responseCode = "404", ref = Spec.NOT_FOUND)
public class GameStateResource {

    private final Games games;
    private final Streams streams;
    private final GameResponses responses;

    GameStateResource(Games games, Streams streams, GameResponses responses) {
        this.games = games;
        this.streams = streams;
        this.responses = responses;
    }

    @GET
    @Path("{id}")
    @Produces({APPLICATION_JSON, TEXT_PLAIN})
    @Operation(
            summary = "Read a game, or wait for it to change",
            description = "Answers 304 to a matching `If-None-Match`. With `after`, this is a long poll.")
    @APIResponseSchema(value = GameReply.class, responseCode = "200", responseDescription = "The game.")
    @APIResponse(responseCode = "304", description = "Unchanged since that ETag.")
    @APIResponse(responseCode = "default", content = @Content(schema = @Schema(implementation = Problem.class)))
    public Uni<Response> getGame(@BeanParam GameId id, @BeanParam LongPoll poll, @Context Call call) {
        Duration patience = poll.patience();
        Uni<Game> game = read(id, call);
        if (!patience.isZero()) {
            game = game.flatMap(present -> present.version() > poll.seen()
                    ? Uni.createFrom().item(present)
                    : streams.awaitVersionAbove(call, present, poll.seen(), patience));
        }
        return game.map(latest -> responses.read(call, latest));
    }

    @GET
    @Path("{id}/status")
    @Operation(summary = "Read where a game stands")
    @APIResponseSchema(value = StatusReply.class, responseCode = "200", responseDescription = "Its state.")
    public Uni<Response> getStatus(@BeanParam GameId id, @Context Call call) {
        return read(id, call)
                .map(game -> responses.part(call, game, StatusReply.of(GameResult.of(game), call.caller())));
    }

    @GET
    @Path("{id}/legal-moves")
    @Operation(summary = "List the columns that can be played")
    @APIResponseSchema(
            value = LegalMovesReply.class,
            responseCode = "200",
            responseDescription = "The columns; none unless the game is active.")
    public Uni<Response> getLegalMoves(@BeanParam GameId id, @Context Call call) {
        return read(id, call).map(game -> responses.part(call, game, LegalMovesReply.of(game, call.caller())));
    }

    @GET
    @Path("{id}/events")
    @Blocking
    @Produces(MediaType.SERVER_SENT_EVENTS)
    @Operation(
            summary = "Follow a game",
            description =
                    "Server-sent events named `game`, with the version as id and the whole game as data, the present state first. Versions may be skipped, never reversed. It ends with the game.")
    @APIResponseSchema(value = String.class, responseCode = "200", responseDescription = "The stream.")
    @APIResponse(responseCode = "204", description = "`Last-Event-ID` has seen the end of the game.")
    public Uni<Response> followGame(@BeanParam GameId id, @BeanParam LastEventId lastEvent, @Context Call call) {
        Game game = games.read(id.value(), call.caller());
        String seen = lastEvent.id();
        boolean sawEnd =
                game.isOver() && seen != null && seen.matches("\\d{1,9}") && Integer.parseInt(seen) >= game.version();
        return sawEnd ? Uni.createFrom().item(Response.noContent().build()) : streams.ofGame(call, game);
    }

    private Uni<Game> read(GameId id, Call call) {
        return Uni.createFrom().completionStage(games.readAsync(id.value(), call.caller()));
    }
}
