package dev.dropfour.http;

import static jakarta.ws.rs.core.MediaType.APPLICATION_JSON;
import static jakarta.ws.rs.core.MediaType.TEXT_PLAIN;

import dev.dropfour.game.Offer;
import dev.dropfour.http.reply.GameReply;
import dev.dropfour.http.request.ActionRequest;
import dev.dropfour.http.request.Call;
import dev.dropfour.http.request.JoinRequest;
import dev.dropfour.http.request.MoveRequest;
import dev.dropfour.http.request.OfferRequest;
import dev.dropfour.http.spec.Spec;
import dev.dropfour.play.Action;
import dev.dropfour.play.Actions;
import dev.dropfour.play.Actor;
import dev.dropfour.play.Referee;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.Response;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestPath;
import org.jspecify.annotations.Nullable;

@Path("/v1/games")
@Tag(name = Spec.PLAY)
@Produces({APPLICATION_JSON, TEXT_PLAIN})
@APIResponse(
        responseCode = "200",
        description = "The game as it now stands.",
        content = @Content(schema = @Schema(implementation = GameReply.class)))
public class ActionResource {
    private final Referee referee;
    private final GameResponses responses;

    ActionResource(Referee referee, GameResponses responses) {
        this.referee = referee;
        this.responses = responses;
    }

    @POST
    @Path("{id}/moves")
    @Operation(
            summary = "Drop a disc",
            description =
                    "A computer's reply is included: both discs are stored, or neither. Send `version` so that a double click is not taken for your next move.")
    @RequestBody(content = @Content(mediaType = APPLICATION_JSON, schema = @Schema(implementation = MoveRequest.class)))
    public Response makeMove(@RestPath String id, @Context RoutingContext context) {
        Call call = Call.of(context);
        MoveRequest move = call.body(MoveRequest::read);
        return post(
                call,
                id,
                Actions.move(move.by().actor(call.caller()), move.column()),
                move.by().version());
    }

    @POST
    @Path("{id}/join")
    @Operation(
            summary = "Take the open seat",
            description =
                    "With the invite, the reply has your `token` and `seats`. An app sends its key and `player` instead.")
    @RequestBody(content = @Content(mediaType = APPLICATION_JSON, schema = @Schema(implementation = JoinRequest.class)))
    public Response joinGame(@RestPath String id, @Context RoutingContext context) {
        Call call = Call.of(context);
        JoinRequest join = call.body(fields -> JoinRequest.read(fields, call.caller()));
        return post(call, id, Actions.join(call.caller(), join.invite(), join.newcomer()), join.version());
    }

    @POST
    @Path("{id}/resign")
    @Operation(
            summary = "Resign",
            description =
                    "The acting seat loses. A waiting game is declined by the challenged, or cancelled by its maker.")
    @RequestBody(
            content = @Content(mediaType = APPLICATION_JSON, schema = @Schema(implementation = ActionRequest.class)))
    public Response resign(@RestPath String id, @Context RoutingContext context) {
        Call call = Call.of(context);
        ActionRequest request = call.body(ActionRequest::read);
        return post(call, id, Actions.resign(request.actor(call.caller())), request.version());
    }

    @POST
    @Path("{id}/rematch")
    @Operation(
            summary = "Play again",
            description =
                    "Gives the next game of the series: the same seats and tokens, the other seat first. Asked twice, it is the same game. `version` is ignored.")
    @RequestBody(
            content = @Content(mediaType = APPLICATION_JSON, schema = @Schema(implementation = ActionRequest.class)))
    public Response rematch(@RestPath String id, @Context RoutingContext context) {
        Call call = Call.of(context);
        return post(call, id, Actions.rematch(call.body(ActionRequest::read).actor(call.caller())), null);
    }

    @POST
    @Path("{id}/undo")
    @Operation(
            summary = "Take back a move, ask to, or agree to it",
            description =
                    "At once against a computer, with its reply; one disc at once for a caller who holds both seats and names none. Between two people it is an offer.")
    @RequestBody(
            content = @Content(mediaType = APPLICATION_JSON, schema = @Schema(implementation = OfferRequest.class)))
    public Response undo(@RestPath String id, @Context RoutingContext context) {
        return offerOrAccept(Call.of(context), id, Offer.UNDO);
    }

    @DELETE
    @Path("{id}/undo")
    @Operation(summary = "Decline or withdraw an undo offer")
    @Parameter(name = "seat", ref = "seat")
    @Parameter(name = "actingPlayer", ref = "actingPlayer")
    @Parameter(name = "version", ref = "version")
    public Response dismissUndo(@RestPath String id, @Context RoutingContext context) {
        return dismiss(Call.of(context), id, Offer.UNDO);
    }

    @POST
    @Path("{id}/draw")
    @Operation(summary = "Offer or accept a draw", description = "A computer leaves the game unchanged.")
    @RequestBody(
            content = @Content(mediaType = APPLICATION_JSON, schema = @Schema(implementation = OfferRequest.class)))
    public Response draw(@RestPath String id, @Context RoutingContext context) {
        return offerOrAccept(Call.of(context), id, Offer.DRAW);
    }

    @DELETE
    @Path("{id}/draw")
    @Operation(summary = "Decline or withdraw a draw offer")
    @Parameter(name = "seat", ref = "seat")
    @Parameter(name = "actingPlayer", ref = "actingPlayer")
    @Parameter(name = "version", ref = "version")
    public Response dismissDraw(@RestPath String id, @Context RoutingContext context) {
        return dismiss(Call.of(context), id, Offer.DRAW);
    }

    private Response offerOrAccept(Call call, String id, Offer offer) {
        OfferRequest request = call.body(OfferRequest::read);
        Actor actor = request.by().actor(call.caller());
        return post(
                call,
                id,
                request.accept() ? Actions.accept(actor, offer) : Actions.offer(actor, offer),
                request.by().version());
    }

    private Response dismiss(Call call, String id, Offer offer) {
        ActionRequest request = call.query().readAll(ActionRequest::read);
        return responses.changed(
                call,
                referee.act(
                        call.caller(),
                        id,
                        Actions.dismiss(request.actor(call.caller()), offer),
                        request.version(),
                        null));
    }

    private Response post(Call call, String id, Action action, @Nullable Integer version) {
        return responses.changed(call, referee.act(call.caller(), id, action, version, call.once()));
    }
}
