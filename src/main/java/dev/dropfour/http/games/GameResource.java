package dev.dropfour.http.games;

import static jakarta.ws.rs.core.MediaType.APPLICATION_JSON;
import static jakarta.ws.rs.core.MediaType.TEXT_PLAIN;

import dev.dropfour.games.Referee;
import dev.dropfour.http.input.Call;
import dev.dropfour.http.input.IdempotencyHeader;
import dev.dropfour.http.spec.Spec;
import dev.dropfour.rules.Seat;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.Response;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponseSchema;
import org.eclipse.microprofile.openapi.annotations.security.SecurityRequirement;
import org.eclipse.microprofile.openapi.annotations.security.SecurityRequirementsSet;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

@Path("/v1/games")
@Tag(name = Spec.GAMES)
public class GameResource {
    private final Referee referee;
    private final GameResponses responses;

    GameResource(Referee referee, GameResponses responses) {
        this.referee = referee;
        this.responses = responses;
    }

    @POST
    @Produces({APPLICATION_JSON, TEXT_PLAIN})
    @SecurityRequirementsSet(@SecurityRequirement(name = Spec.BEARER))
    @SecurityRequirementsSet
    @Operation(
            summary = "Create a game",
            description =
                    "With no credentials, the reply has your seat `token`. A player token takes the one seat that is neither open nor a computer's. Both get an `invite` if a seat is open. A computer that is to move has moved.")
    @APIResponseSchema(value = GameReply.class, responseCode = "201", responseDescription = "The new game.")
    public Response createGame(
            @BeanParam IdempotencyHeader key,
            @RequestBody(required = false) NewGameRequest request,
            @Context Call call) {
        return responses.created(call, referee.create(call.caller(), request.toNewGame(call), key.of(call)));
    }

    @DELETE
    @Path("{id}")
    @Produces(APPLICATION_JSON)
    @SecurityRequirement(name = Spec.BEARER)
    @Operation(
            summary = "Delete a game",
            description =
                    "Erases it and its stored replies. For its app, or a seat token that holds every person's seat.")
    @APIResponse(responseCode = "204", description = "It is gone.")
    @APIResponse(responseCode = "403", ref = Spec.FORBIDDEN)
    @APIResponse(responseCode = "404", ref = Spec.NOT_FOUND)
    @APIResponse(responseCode = "409", ref = Spec.CONFLICT)
    public void deleteGame(
            @BeanParam GameId id,
            @RestQuery @Parameter(description = "The version you last saw.") @Schema(minimum = "0") @Nullable
                    Integer version,
            @RestQuery @Parameter(description = "A seat that you must hold.") @Nullable Seat seat,
            @RestQuery @Parameter(description = "For apps: a player who must have a seat.") @Nullable String player,
            @Context Call call) {
        referee.delete(id.value(), new PlayResource.ActorQuery(seat, player, version).actor(call), version);
    }
}
