package dev.dropfour.http.live;

import static java.util.Objects.requireNonNullElse;

import dev.dropfour.errors.Refusal;
import java.time.Duration;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** Asks a read to wait for a change. */
public record LongPoll(
        @RestQuery @Parameter(description = "Waits until the version is above this.") @Schema(minimum = "0") @Nullable
        Integer after,

        @RestQuery("wait")
        @Parameter(description = "With `after`: how many seconds to wait, 30 by default.")
        @Schema(minimum = "0", maximum = "" + MOST_SECONDS)
        @Nullable
        Integer seconds) {
    private static final int MOST_SECONDS = 30;

    /** Zero if it is not to wait. */
    public Duration patience() {
        if (seconds != null && after == null) {
            throw Refusal.invalid("after", "'wait' needs 'after', the version that you have.");
        }
        return Duration.ofSeconds(after == null ? 0 : requireNonNullElse(seconds, MOST_SECONDS));
    }

    public int seen() {
        return requireNonNullElse(after, 0);
    }
}
