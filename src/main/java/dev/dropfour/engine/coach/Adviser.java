package dev.dropfour.engine.coach;

import dev.dropfour.engine.solver.Bounds;
import dev.dropfour.engine.solver.Choice;
import dev.dropfour.engine.solver.Deadline;
import dev.dropfour.engine.solver.Solver;
import dev.dropfour.rules.Position;

/** Makes hints. It only asks whether rival columns reach a mark, which costs far less than their scores. */
final class Adviser {
    /** How a column ranks among the legal ones. */
    private enum Rank {
        BEST,
        BEATEN,
        UNKNOWN
    }

    private final Solver solver;

    Adviser(Solver solver) {
        this.solver = solver;
    }

    Hint hint(Position position, Deadline deadline) {
        Choice choice = solver.best(position, Tactics.preference(position), deadline);
        if (choice.exact()) {
            return describe(position, choice.column(), choice.score(), Rank.BEST, deadline);
        }
        // A hint speaks for the position, and a column not proven best only puts a floor under that.
        Bounds floor = new Bounds(choice.score().lower(), Scores.BASE);
        return describe(position, choice.column(), floor, Rank.UNKNOWN, deadline);
    }

    Hint explain(Position position, int column, Deadline deadline) {
        Bounds score = solver.columnScore(position, column, deadline);
        Rank rank = score.exact() ? rank(position, column, score.lower() + 1, deadline) : Rank.UNKNOWN;
        return describe(position, column, score, rank, deadline);
    }

    private Hint describe(Position position, int column, Bounds score, Rank rank, Deadline deadline) {
        Reason reason = Tactics.visibleReason(position, column);
        if (reason == null) {
            reason = switch (rank) {
                case BEST -> reasonForBest(position, column, score.lower(), deadline);
                case BEATEN -> Reason.NOT_BEST;
                case UNKNOWN -> Reason.UNPROVEN;
            };
        }
        return new Hint(
                position.turn(),
                column,
                Outcome.provenBy(score),
                Scores.proven(score),
                Scores.movesToEnd(position, score),
                rank != Rank.UNKNOWN,
                reason,
                new Sentence(position, column, score).saying(reason));
    }

    /** If time runs out on "only", the weaker reason is still true. */
    private Reason reasonForBest(Position position, int column, int score, Deadline deadline) {
        if (score < 0) {
            return Reason.LONGEST_DEFENCE;
        }
        boolean only = rank(position, column, Integer.signum(score), deadline) == Rank.BEST;
        if (score > 0) {
            return only ? Reason.ONLY_WIN : Reason.FASTEST_WIN;
        }
        return only ? Reason.ONLY_DRAW : Reason.KEEPS_DRAW;
    }

    /** The column is beaten if any other scores at least the mark. */
    private Rank rank(Position position, int column, int mark, Deadline deadline) {
        Rank rank = Rank.BEST;
        for (int rival : Tactics.preference(position)) {
            if (rival == column) {
                continue;
            }
            Bounds score = solver.narrow(position, rival, mark, deadline);
            if (score.lower() >= mark) {
                return Rank.BEATEN;
            }
            if (score.upper() >= mark) {
                rank = Rank.UNKNOWN;
            }
        }
        return rank;
    }
}
