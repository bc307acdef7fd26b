package dev.dropfour.games;

import dev.dropfour.errors.Refusal;
import dev.dropfour.game.Game;
import dev.dropfour.identity.Caller;
import dev.dropfour.rules.Seat;
import dev.dropfour.rules.Variant;
import java.util.List;

/** Drops a disc. */
public record MoveAction(Actor actor, int column) implements Action {
    @Override
    public Caller caller() {
        return actor.caller();
    }

    @Override
    public void requireFit(Variant board) {
        if (!board.hasColumn(column)) {
            throw Refusal.of(
                    Refusal.Code.INVALID_COLUMN,
                    "There is no column %s. Columns count from 1 to %s, from the left."
                            .formatted(column, board.columns()));
        }
    }

    @Override
    public Effect authorise(Game game) {
        Seat seat = actor.seatIn(game);
        return () -> List.of(game.drop(seat, column));
    }

    @Override
    public Staleness staleness() {
        return Staleness.PLAY_OR_RACE;
    }
}
