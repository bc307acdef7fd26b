package dev.dropfour.engine.coach;

import dev.dropfour.engine.solver.Deadline;
import dev.dropfour.engine.solver.Evaluator;
import dev.dropfour.rules.Position;

/** Advice on a position. Whatever it states is proven: out of time, it says less. Thread-safe. */
public final class Coach {
    private final Adviser adviser;
    private final Analyst analyst;
    private final Reviewer reviewer;

    public Coach(Evaluator evaluator) {
        this.adviser = new Adviser(evaluator);
        this.analyst = new Analyst(evaluator);
        this.reviewer = new Reviewer(evaluator);
    }

    /**
     * The column that wins soonest or loses latest; among equals one that blocks, then the nearest to the middle.
     * The game must not be over.
     */
    public Hint hint(Position position, Deadline deadline) {
        return adviser.hint(position, deadline);
    }

    /** The hint for a legal column that someone else chose, with that column's own score, good or bad. */
    public Hint explain(Position position, int column, Deadline deadline) {
        return adviser.explain(position, column, deadline);
    }

    /** Every legal column's score and both seats' threats. The game must not be over. */
    public Analysis analyse(Position position, boolean withLine, Deadline deadline) {
        return analyst.analyse(position, withLine, deadline);
    }

    /** Grades the moves that led to a position, finished or not. The position must know its moves. */
    public Review review(Position position, Deadline deadline) {
        return reviewer.review(position, deadline);
    }
}
