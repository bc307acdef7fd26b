package dev.dropfour.game;

import dev.dropfour.rules.Seat;
import java.time.Duration;
import java.time.Instant;

/** What the passing of time does to a game. */
public final class Timekeeping {
    /** How long after the deadline a move that came in time may still be stored. More than a computer may think. */
    public static final Duration GRACE = Duration.ofSeconds(12);

    private Timekeeping() {}

    /** Ends the game if its deadline has passed or it has lain idle too long. */
    public static Transition endIfOverdue(Game game, Instant now, Duration idleAfter) {
        if (game.isOver()) {
            return Transition.none(game);
        }
        Instant deadline = game.revision().deadline();
        if (deadline != null && !now.isBefore(game.revision().movePending() ? deadline.plus(GRACE) : deadline)) {
            Seat late = game.turn();
            return game.end(new Ending(EndReason.TIMEOUT, late != null && hasMoved(game, late) ? late.other() : null));
        }
        boolean idle = !now.isBefore(game.revision().updatedAt().plus(idleAfter));
        return idle ? game.end(Ending.noWinner(EndReason.IDLE)) : Transition.none(game);
    }

    /** Whether the deadline could pass while a computer works out its reply to a move made now. */
    public static boolean isShortOfTime(Game game, Instant now) {
        Instant deadline = game.revision().deadline();
        return deadline != null && now.plus(GRACE).isAfter(deadline);
    }

    private static boolean hasMoved(Game game, Seat seat) {
        int setup = game.terms().setupDiscs();
        boolean opened = (setup % 2 == 0) == (seat == game.position().first());
        return game.progress().mostDiscs() - setup >= (opened ? 1 : 2);
    }
}
