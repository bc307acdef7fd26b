package dev.dropfour.game;

import dev.dropfour.rules.Seat;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import org.jspecify.annotations.Nullable;

/** What the passing of time does to a game. */
public final class Timekeeping {
    /** How long after the deadline a move that came in time may still be stored. More than a computer may think. */
    public static final Duration GRACE = Duration.ofSeconds(12);

    private Timekeeping() {}

    /** Ends the game if its deadline has passed or it has lain idle too long; otherwise gives it back as it is. */
    public static Game lapse(Game game, Instant now, Duration idleAfter) {
        if (game.isOver()) {
            return game;
        }
        Instant deadline = game.revision().deadline();
        if (deadline != null && !now.isBefore(game.revision().movePending() ? deadline.plus(GRACE) : deadline)) {
            Seat late = game.turn();
            return game.end(
                    new Ending(Ending.Reason.TIMEOUT, late != null && hasMoved(game, late) ? late.other() : null));
        }
        boolean idle = !now.isBefore(game.revision().updatedAt().plus(idleAfter));
        return idle ? game.end(Ending.noWinner(Ending.Reason.IDLE)) : game;
    }

    /** Whether the deadline could pass while a computer works out its reply to a move made now. */
    public static boolean isShortOfTime(Game game, Instant now) {
        Instant deadline = game.revision().deadline();
        return deadline != null && now.plus(GRACE).isAfter(deadline);
    }

    /** Rounded up to a whole second: the deadline shown is the one enforced, and no turn is cut short. */
    static @Nullable Instant deadline(Game game, Instant turnStart) {
        Integer seconds = game.terms().turnSeconds();
        return seconds == null || game.isOver()
                ? null
                : turnStart.plusSeconds(seconds + 1L).minusNanos(1).truncatedTo(ChronoUnit.SECONDS);
    }

    private static boolean hasMoved(Game game, Seat seat) {
        int setup = game.terms().setupDiscs();
        boolean opened = (setup % 2 == 0) == (seat == game.position().first());
        return game.progress().mostDiscs() - setup >= (opened ? 1 : 2);
    }
}
