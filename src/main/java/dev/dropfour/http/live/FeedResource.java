package dev.dropfour.http.live;

import static java.util.Objects.requireNonNullElse;

import dev.dropfour.games.storage.Audience;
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
@Blocking
@Produces(MediaType.SERVER_SENT_EVENTS)
@SecurityRequirement(name = Spec.BEARER)
@APIResponse(responseCode = "403", ref = Spec.FORBIDDEN)
public class FeedResource {
    public static final String EVENTS =
            "Server-sent events named `game`. Resumed from an id, it gives the latest state of each game changed since, at least once.";

    public record ResumeQuery(
            @RestQuery
            @Parameter(
                    description = "Resumes after this event id, for clients that cannot set headers.",
                    allowEmptyValue = true)
            @Nullable
            String after) {
        /** The header wins: a browser that reconnects sends it along with the address it started from. */
        public @Nullable Checkpoint since(LastEventId lastEvent, Call call) {
            String header = lastEvent.id();
            return header != null
                    ? Checkpoint.read(LastEventId.NAME, header)
                    : call.hasParameter("after") ? Checkpoint.read("after", requireNonNullElse(after, "")) : null;
        }
    }

    private final Streams streams;

    FeedResource(Streams streams) {
        this.streams = streams;
    }

    @GET
    @Tag(name = Spec.APPS)
    @Operation(summary = "Follow all of your games", description = EVENTS)
    @APIResponseSchema(value = String.class, responseCode = "200", responseDescription = "The stream.")
    public Uni<Response> followApp(
            @BeanParam LastEventId lastEvent, @BeanParam ResumeQuery resume, @Context Call call) {
        Checkpoint since = resume.since(lastEvent, call);
        return streams.ofAudience(call, new Audience(call.caller().requireApp(), null), since);
    }
}
