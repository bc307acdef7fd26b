package dev.dropfour.engine.coach;

import dev.dropfour.engine.coach.Review.GradedMove;
import dev.dropfour.engine.solver.Bounds;
import dev.dropfour.engine.solver.Deadline;
import dev.dropfour.engine.solver.Evaluator;
import dev.dropfour.rules.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Grades a game's moves, the last one first: each search then finds the one after it in the table. */
final class Reviewer {
    /** The share of the time left that one question has, at a glance. */
    private static final double GLANCE = 1.0 / 256;

    private final Evaluator evaluator;

    Reviewer(Evaluator evaluator) {
        this.evaluator = evaluator;
    }

    Review review(Position end, Deadline deadline) {
        String moves = end.moves();
        if (moves == null) {
            throw new IllegalArgumentException("A review needs the moves, and only the board is known: " + end);
        }
        GradedMove[] graded = new GradedMove[moves.length()];
        // With no book, the opening is out of reach. A glance at each move first still finds its quick wins and losses.
        boolean glancing = !end.variant().equalsStandard();
        for (int i = moves.length() - 1; glancing && i >= 0; i--) {
            graded[i] = grade(before(end, moves, i), moves.charAt(i) - '0', () -> deadline.share(GLANCE));
        }
        for (int i = moves.length() - 1; i >= 0; i--) {
            if (!glancing || !(graded[i].exact() || deadline.passed())) {
                graded[i] = grade(before(end, moves, i), moves.charAt(i) - '0', () -> deadline);
            }
        }
        List<GradedMove> inOrder = List.of(graded);
        return new Review(inOrder.stream().allMatch(GradedMove::exact), inOrder, turningPoint(inOrder), end.variant());
    }

    private static Position before(Position end, String moves, int index) {
        return Position.after(end.variant(), moves.substring(0, index), end.first());
    }

    /** Each of its questions is given a deadline as it is asked. */
    private GradedMove grade(Position before, int column, Supplier<Deadline> deadlines) {
        Bounds played = evaluator.columnScore(before, column, deadlines.get());
        Bounds best = evaluator.score(before, deadlines.get());
        return new GradedMove(
                before.discs() + 1,
                before.turn(),
                column,
                ScoreMath.proven(played),
                ScoreMath.proven(best),
                best.exact() ? columnsReaching(before, best.lower(), deadlines.get()) : null,
                Verdict.provenBy(played, best));
    }

    private @Nullable List<Integer> columnsReaching(Position position, int target, Deadline deadline) {
        List<Integer> columns = new ArrayList<>();
        for (int column : position.legalMoves()) {
            Bounds score = evaluator.narrow(position, column, target, deadline);
            if (score.lower() >= target) {
                columns.add(column);
            } else if (score.upper() >= target) {
                return null;
            }
        }
        return List.copyOf(columns);
    }

    /** A move is known to be the last that changed the outcome only if every later one has a verdict. */
    private static @Nullable Integer turningPoint(List<GradedMove> moves) {
        for (int i = moves.size() - 1; i >= 0; i--) {
            Verdict verdict = moves.get(i).verdict();
            if (verdict == null) {
                return null;
            }
            if (verdict.changesOutcome()) {
                return moves.get(i).number();
            }
        }
        return null;
    }
}
