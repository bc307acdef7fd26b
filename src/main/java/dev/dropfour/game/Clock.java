package dev.dropfour.game;

import java.time.Instant;
import java.time.temporal.ChronoUnit;
import org.jspecify.annotations.Nullable;

/** How much time people have to move. */
public record Clock(@Nullable Integer turnSeconds) {
    public static final Clock NONE = new Clock(null);

    /** Rounded up to a whole second: the deadline shown is the one enforced, and no turn is cut short. */
    @Nullable
    Instant deadline(Instant turnStart) {
        return turnSeconds == null
                ? null
                : turnStart.plusSeconds(turnSeconds + 1L).minusNanos(1).truncatedTo(ChronoUnit.SECONDS);
    }
}
