package dev.dropfour.game;

import static java.util.Objects.requireNonNull;

import dev.dropfour.rules.Seat;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import org.jspecify.annotations.Nullable;

/**
 * What each seat has left under a {@link TimeControl}.
 *
 * @param runningSince the time as of which that holds, while the game is active
 */
public record TimeLeft(BySeat<Long> millis, @Nullable Instant runningSince) {
    /** Moving and undoing earns increments without end. */
    private static final long MOST_MILLIS = Duration.ofDays(1000).toMillis();

    static TimeLeft atStart(TimeControl control) {
        long millis = control.initialSeconds() * 1000L;
        return new TimeLeft(new BySeat<>(millis, millis), null);
    }

    /** Stops the clock of the seat to move. */
    TimeLeft stopped(Seat seat, Instant time) {
        long used = Math.max(0, ChronoUnit.MILLIS.between(requireNonNull(runningSince), time));
        return new TimeLeft(millis.with(seat, Math.max(0, millis.at(seat) - used)), null);
    }

    TimeLeft plus(Seat seat, int seconds) {
        return new TimeLeft(millis.with(seat, Math.min(MOST_MILLIS, millis.at(seat) + seconds * 1000L)), runningSince);
    }

    TimeLeft runningFrom(Instant time) {
        return new TimeLeft(millis, time.truncatedTo(ChronoUnit.MILLIS));
    }
}
