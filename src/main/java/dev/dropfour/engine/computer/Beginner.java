package dev.dropfour.engine.computer;

import dev.dropfour.engine.coach.Tactics;
import dev.dropfour.rules.Position;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The easy level: it may notice a win or a threat, and otherwise drops at random, leaning to the middle. */
final class Beginner {
    private static final int SEES_WIN_PERCENT = 80;
    private static final int SEES_THREAT_PERCENT = 50;

    private Beginner() {}

    static int choose(Position position, Dice dice) {
        List<Integer> wins = Tactics.wins(position);
        if (!wins.isEmpty() && dice.chance(SEES_WIN_PERCENT)) {
            return dice.pick(wins);
        }
        List<Integer> blocks = Tactics.blocks(position);
        if (!blocks.isEmpty() && dice.chance(SEES_THREAT_PERCENT)) {
            return dice.pick(blocks);
        }
        // A threat that it has overlooked is not blocked by luck, or it would block more than half the time.
        List<Integer> others = new ArrayList<>(position.legalMoves());
        others.removeAll(blocks);
        return dice.pick(leaningToMiddle(others.isEmpty() ? blocks : others));
    }

    /** Lots to draw from: four for the middle column, down to one for an edge. */
    private static List<Integer> leaningToMiddle(List<Integer> columns) {
        return columns.stream()
                .flatMap(column ->
                        Collections.nCopies(Tactics.MIDDLE - Math.abs(column - Tactics.MIDDLE), column).stream())
                .toList();
    }
}
