package dev.dropfour.http.matches;

import static jakarta.ws.rs.core.MediaType.APPLICATION_JSON;

import dev.dropfour.http.games.GameReply;
import dev.dropfour.http.games.GameResponses;
import dev.dropfour.http.input.Call;
import dev.dropfour.http.input.IdempotencyHeader;
import dev.dropfour.http.spec.Spec;
import dev.dropfour.matchmaking.Matchmaker;
import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.Response;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponseSchema;
import org.eclipse.microprofile.openapi.annotations.security.SecurityRequirement;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

@Path("/v1/matches")
@Tag(name = Spec.PLAYERS)
public class MatchResource {
    private final Matchmaker matchmaker;
    private final GameResponses responses;

    MatchResource(Matchmaker matchmaker, GameResponses responses) {
        this.matchmaker = matchmaker;
        this.responses = responses;
    }

    @POST
    @Blocking
    @Produces(APPLICATION_JSON)
    @SecurityRequirement(name = Spec.BEARER)
    @Operation(
            summary = "Find an opponent",
            description =
                    "If another player of the app waits for the same game, this is theirs, now `active`. Otherwise it is a `waiting` game, for `joinSeconds` (60 by default). Follow it, or cancel it with `/resign`.")
    @APIResponseSchema(value = GameReply.class, responseCode = "200", responseDescription = "The game.")
    @APIResponse(responseCode = "403", ref = Spec.FORBIDDEN)
    public Uni<Response> findMatch(
            @BeanParam IdempotencyHeader key, @RequestBody(required = false) MatchRequest request, @Context Call call) {
        return matchmaker
                .match(call.caller(), request.toSeek(), key.of(call))
                .map(result -> responses.changed(call, result));
    }
}
