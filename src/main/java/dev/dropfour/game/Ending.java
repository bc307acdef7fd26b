package dev.dropfour.game;

import dev.dropfour.rules.Position;
import dev.dropfour.rules.Seat;
import org.jspecify.annotations.Nullable;

/** How a game ended. */
public record Ending(Reason reason, @Nullable Seat winner) {
    public enum Reason {
        FOUR_IN_A_ROW,
        BOARD_FULL,
        RESIGNATION,
        TIMEOUT,
        AGREEMENT,
        DECLINED,
        CANCELLED,
        IDLE
    }

    static Ending noWinner(Reason reason) {
        return new Ending(reason, null);
    }

    /** The ending that the board itself shows, if any. */
    public static @Nullable Ending shownBy(Position position) {
        Seat winner = position.winner();
        return position.isOver() ? new Ending(winner == null ? Reason.BOARD_FULL : Reason.FOUR_IN_A_ROW, winner) : null;
    }

    public Status status() {
        if (winner != null) {
            return Status.WON;
        }
        return reason == Reason.BOARD_FULL || reason == Reason.AGREEMENT ? Status.DRAWN : Status.ABANDONED;
    }
}
