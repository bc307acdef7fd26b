package dev.dropfour.http.players;

import static jakarta.ws.rs.core.MediaType.APPLICATION_JSON;

import dev.dropfour.http.input.Call;
import dev.dropfour.http.spec.Spec;
import dev.dropfour.players.Enrolment;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.Response;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponseSchema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

@Path("/v1/guests")
@Tag(name = Spec.PLAYERS)
public class GuestResource {
    private final Enrolment enrolment;

    GuestResource(Enrolment enrolment) {
        this.enrolment = enrolment;
    }

    @POST
    @Produces(APPLICATION_JSON)
    @Operation(summary = "Become a player, with no sign-up", description = "Each call makes another player.")
    @APIResponseSchema(value = TokenReply.class, responseCode = "201", responseDescription = "The new player.")
    public Response createGuest(@RequestBody(required = false) NameRequest request, @Context Call call) {
        return TokenReply.created(enrolment.newGuest(call.caller(), request.name()));
    }
}
