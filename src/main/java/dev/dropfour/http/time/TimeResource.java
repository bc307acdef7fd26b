package dev.dropfour.http.time;

import dev.dropfour.db.DatabaseClock;
import dev.dropfour.http.output.JsonStyle;
import dev.dropfour.http.spec.Spec;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.NoCache;

@Path("/v1/time")
@Tag(name = Spec.GAMES)
public class TimeResource {
    @Schema(name = "Time", description = "The time by the clock that ends games.", requiredProperties = "now")
    public record TimeReply(
            @Schema(format = "date-time", examples = "2026-01-31T18:05:00.250Z")
            String now) {}

    private final DatabaseClock clock;

    TimeResource(DatabaseClock clock) {
        this.clock = clock;
    }

    @GET
    @Produces(MediaType.APPLICATION_JSON)
    @NoCache
    @Operation(summary = "Read the time", description = "Compare it with the device's, to show a game's clock running.")
    public TimeReply getTime() {
        return new TimeReply(JsonStyle.withMillis(clock.instant()));
    }
}
