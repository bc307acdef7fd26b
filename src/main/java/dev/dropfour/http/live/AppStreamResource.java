package dev.dropfour.http.live;

import static java.util.Objects.requireNonNullElse;

import dev.dropfour.games.storage.Checkpoint;
import dev.dropfour.http.input.Call;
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
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponseSchema;
import org.eclipse.microprofile.openapi.annotations.security.SecurityRequirement;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

@Path("/v1/events")
@Tag(name = Spec.APPS)
public class AppStreamResource {
    private final Streams streams;

    AppStreamResource(Streams streams) {
        this.streams = streams;
    }

    @GET
    @Blocking
    @Produces(MediaType.SERVER_SENT_EVENTS)
    @SecurityRequirement(name = Spec.BEARER)
    @Operation(
            summary = "Follow all of your games",
            description =
                    "Server-sent events named `game`. Resumed from an id, it gives the latest state of each game changed since, at least once.")
    @APIResponseSchema(value = String.class, responseCode = "200", responseDescription = "The stream.")
    @APIResponse(responseCode = "403", ref = Spec.FORBIDDEN)
    public Uni<Response> followApp(
            @BeanParam LastEventId lastEvent,
            @RestQuery
                    @Parameter(
                            description = "Resumes after this event id, for clients that cannot set headers.",
                            allowEmptyValue = true)
                    @Nullable
                    String after,
            @Context Call call) {
        // The header wins: a browser that reconnects sends it along with the address it started from.
        String header = lastEvent.id();
        Checkpoint since = header != null
                ? Checkpoint.read(LastEventId.NAME, header)
                : call.hasParameter("after") ? Checkpoint.read("after", requireNonNullElse(after, "")) : null;
        return streams.ofApp(call, call.caller().requireApp(), since);
    }
}
