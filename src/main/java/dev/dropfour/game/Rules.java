package dev.dropfour.game;

import dev.dropfour.engine.computer.Strength;
import org.jspecify.annotations.Nullable;

/**
 * A game's options. They are stored by these components' names, and a rematch keeps them.
 *
 * @param undo whether moves may be taken back
 * @param advice whether the game has hints, analysis and review before it is over
 * @param strength the computer's, if it plays by strength and not as its level
 * @param adaptive whether each rematch moves the strength towards an even contest
 */
public record Rules(boolean undo, boolean advice, @Nullable Integer strength, boolean adaptive) {
    public static final Rules DEFAULT = new Rules(true, true, null, false);

    Rules with(Strength next) {
        return new Rules(undo, advice, next.value(), adaptive);
    }
}
