package dev.dropfour.game;

import dev.dropfour.engine.computer.Strength;
import org.jspecify.annotations.Nullable;

/**
 * A game's options, made from {@link #DEFAULT}. They are stored by these components' names, and a rematch keeps them.
 *
 * @param undo whether moves may be taken back
 * @param advice whether the game has hints, analysis and review before it is over
 * @param strength the computer's, if it plays by strength and not as its level
 * @param adaptive whether each rematch moves the strength towards an even contest
 * @param ladder where the game is rated, if it is
 */
public record Rules(
        boolean undo,
        boolean advice,
        @Nullable Integer strength,
        boolean adaptive,
        @Nullable String ladder) {
    public static final Rules DEFAULT = new Rules(true, true, null, false, null);

    public Rules withUndo(boolean allowed) {
        return new Rules(allowed, advice, strength, adaptive, ladder);
    }

    public Rules withAdvice(boolean allowed) {
        return new Rules(undo, allowed, strength, adaptive, ladder);
    }

    public Rules with(Strength next, boolean adapts) {
        return new Rules(undo, advice, next.value(), adapts, ladder);
    }

    public Rules ratedOn(String name) {
        return new Rules(undo, advice, strength, adaptive, name).withUndo(false).withAdvice(false);
    }
}
