package dev.dropfour.play;

import dev.dropfour.game.Game;
import java.util.function.Supplier;

/** Something done to a game. It is permitted and applied in two steps, since replay and version are checked in between. */
public interface Action {
    /** Refuses a caller who may not do this, or gives the means to do it. */
    Supplier<Result> permit(Game game);

    /** The oldest version that the caller may have seen without being out of date. */
    default int oldestFreshVersion(Game game) {
        return game.version();
    }

    /** Whether the action would mean something else on another board, so that losing a race must not lead to a second try. */
    default boolean isForThisBoard() {
        return false;
    }
}
