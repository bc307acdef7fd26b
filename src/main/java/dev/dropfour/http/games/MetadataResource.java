package dev.dropfour.http.games;

import static jakarta.ws.rs.core.MediaType.APPLICATION_JSON;

import dev.dropfour.games.MetadataAction;
import dev.dropfour.games.Referee;
import dev.dropfour.http.input.BodyReader;
import dev.dropfour.http.input.Call;
import dev.dropfour.http.input.Fields;
import dev.dropfour.http.spec.Spec;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.ext.Provider;
import java.util.Map;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponseSchema;
import org.eclipse.microprofile.openapi.annotations.security.SecurityRequirement;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

@Path("/v1/games")
@Tag(name = Spec.APPS)
public class MetadataResource {
    static final String METADATA =
            "For apps: up to 16 short strings, such as a message's id. The app alone sees them, and a rematch keeps them.";

    public record MetadataRequest(Map<String, String> entries) {
        @Provider
        static class MetadataReader extends BodyReader<MetadataRequest> {
            MetadataReader() {
                super(MetadataRequest.class, (fields, caller) -> new MetadataRequest(fields.asMap()));
            }
        }
    }

    private final Referee referee;
    private final GameResponses responses;

    MetadataResource(Referee referee, GameResponses responses) {
        this.referee = referee;
        this.responses = responses;
    }

    @PUT
    @Path("{id}/metadata")
    @Produces(APPLICATION_JSON)
    @SecurityRequirement(name = Spec.BEARER)
    @Operation(
            summary = "Replace a game's metadata",
            description = "It raises `version`, but makes no action stale, moves no deadline and sends no webhook.")
    @APIResponseSchema(value = GameReply.class, responseCode = "200", responseDescription = "The game.")
    @APIResponse(responseCode = "403", ref = Spec.FORBIDDEN)
    @APIResponse(responseCode = "404", ref = Spec.NOT_FOUND)
    public Response setMetadata(
            @BeanParam GameId id,
            @RequestBody(
                            description = METADATA,
                            content =
                                    @Content(
                                            mediaType = APPLICATION_JSON,
                                            schema =
                                                    @Schema(
                                                            type = SchemaType.OBJECT,
                                                            additionalProperties = String.class,
                                                            maxProperties = Fields.MAX_ENTRIES),
                                            example = "{\"message\": \"1234\"}"))
                    MetadataRequest metadata,
            @Context Call call) {
        return responses.changed(
                call, referee.act(id.value(), new MetadataAction(call.caller(), metadata.entries()), null, null));
    }
}
