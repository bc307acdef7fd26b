package dev.dropfour.http.players;

import static jakarta.ws.rs.core.MediaType.APPLICATION_JSON;

import dev.dropfour.errors.Refusal;
import dev.dropfour.games.storage.GameFilter;
import dev.dropfour.http.games.LabelQuery;
import dev.dropfour.http.games.OpponentQuery;
import dev.dropfour.http.input.Call;
import dev.dropfour.http.input.TimeQuery;
import dev.dropfour.http.spec.Spec;
import dev.dropfour.players.Enrolment;
import dev.dropfour.players.Erasure;
import dev.dropfour.players.Profiles;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PATCH;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.Response;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponseSchema;
import org.eclipse.microprofile.openapi.annotations.security.SecurityRequirement;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

@Path("/v1/me")
@Tag(name = Spec.PLAYERS)
@Produces(APPLICATION_JSON)
@SecurityRequirement(name = Spec.BEARER)
@APIResponse(responseCode = "403", ref = Spec.FORBIDDEN)
public class MeResource {
    static final String ERASURE =
            "Resigns the unfinished games, then removes the player's id, name, tokens and ratings for good. Opponents keep their results.";

    private final Profiles profiles;
    private final Enrolment enrolment;
    private final Erasure erasure;

    MeResource(Profiles profiles, Enrolment enrolment, Erasure erasure) {
        this.profiles = profiles;
        this.enrolment = enrolment;
        this.erasure = erasure;
    }

    @GET
    @Operation(
            summary = "Read your own record and ratings",
            description = "`label` and `opponent` are for apps, and are refused here.")
    @APIResponse(responseCode = "200", description = "OK")
    public PlayerReply getMe(
            @BeanParam TimeQuery time,
            @BeanParam LabelQuery within,
            @BeanParam OpponentQuery against,
            @Context Call call) {
        call.refuseUnknownParameters();
        call.keepReplyPrivate();
        return PlayerReply.of(profiles.own(
                call.caller(), new GameFilter(within.label(), null, against.opponent(), null, time.span())));
    }

    @PATCH
    @Operation(summary = "Change your name", description = "Games that you are already in keep the old one.")
    @APIResponse(responseCode = "200", description = "OK")
    public PlayerReply renameMe(NameRequest request, @Context Call call) {
        call.caller().requirePlayer();
        if (request.name() == null) {
            throw Refusal.invalid("name", "'name' is missing. Send the new one.");
        }
        return PlayerReply.of(profiles.rename(call.caller(), request.name()));
    }

    @DELETE
    @Operation(summary = "Erase yourself", description = ERASURE)
    @APIResponse(responseCode = "204", description = "You are gone.")
    public void eraseMe(@Context Call call) {
        call.refuseUnknownParameters();
        erasure.eraseCaller(call.caller());
    }

    @POST
    @Path("tokens")
    @Operation(summary = "Get a token for another device", description = "Each call gives another.")
    @APIResponseSchema(value = TokenReply.class, responseCode = "201", responseDescription = "The new token.")
    public Response createMyToken(@Context Call call) {
        return TokenReply.created(enrolment.anotherToken(call.caller()));
    }

    @DELETE
    @Path("tokens")
    @Operation(summary = "Revoke all of your tokens but this one")
    @APIResponse(responseCode = "204", description = "They are revoked.")
    public void revokeMyOtherTokens(@Context Call call) {
        enrolment.revokeOtherTokens(call.caller());
    }
}
