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
 * @param ladder where the game is rated, if it is
 * @param matched whether a quick match brought the two together
 * @param asked whether this is a rematch that one seat asked the other for
 */
public record Rules(
        boolean undo,
        boolean advice,
        @Nullable Integer strength,
        boolean adaptive,
        @Nullable String ladder,
        boolean matched,
        boolean asked) {
    public static final Rules DEFAULT = new Rules(true, true, null, false, null, false, false);

    /** In such a game nobody can be pushed into a loss: they may leave before their first move, and must agree to a rematch. */
    public boolean needConsent() {
        return ladder != null || matched;
    }

    public Rules allowing(boolean withUndo, boolean withAdvice) {
        return new Rules(withUndo, withAdvice, strength, adaptive, ladder, matched, asked);
    }

    public Rules with(Strength next, boolean adapts) {
        return new Rules(undo, advice, next.value(), adapts, ladder, matched, asked);
    }

    public Rules ratedOn(String name) {
        return new Rules(false, false, strength, adaptive, name, matched, asked);
    }

    public Rules forMatch() {
        return new Rules(undo, advice, strength, adaptive, ladder, true, asked);
    }

    Rules withAsked(boolean isAsked) {
        return new Rules(undo, advice, strength, adaptive, ladder, matched, isAsked);
    }
}
