package dev.dropfour.engine.computer;

import dev.dropfour.engine.coach.Tactics;
import dev.dropfour.engine.solver.Choice;
import dev.dropfour.engine.solver.Deadline;
import dev.dropfour.engine.solver.Evaluator;
import dev.dropfour.rules.Position;
import java.util.List;
import java.util.OptionalInt;

/** Chooses a move at any level. Thread-safe. */
public final class Computer {
    private final Evaluator evaluator;

    public Computer(Evaluator evaluator) {
        this.evaluator = evaluator;
    }

    /**
     * The level's column in an unfinished game. Only a level that needs the solver searches long enough to heed the
     * deadline. Out of time it gives nothing, because a weaker move would make the game depend on the load.
     */
    public OptionalInt choose(Level level, Position position, int seed, Deadline deadline) {
        if (!level.needsSolver()) {
            return OptionalInt.of(chooseWithoutSolver(level, position, seed));
        }
        List<Integer> shuffled = randomFor(position, seed).shuffled(position.legalMoves());
        Choice choice = evaluator.best(position, Tactics.blocksFirst(position, shuffled), deadline);
        return choice.exact() ? OptionalInt.of(choice.column()) : OptionalInt.empty();
    }

    /** The same choice, for a level that does not {@linkplain Level#needsSolver need the solver}. */
    public static int chooseWithoutSolver(Level level, Position position, int seed) {
        MoveRandom random = randomFor(position, seed);
        return switch (level) {
            case EASY -> EasyLevel.choose(position, random);
            case MEDIUM -> Lookahead.medium().choose(position, random);
            case HARD -> Lookahead.hard(position.turn() == position.first()).choose(position, random);
            case PERFECT -> throw new IllegalArgumentException(level + " needs the solver");
        };
    }

    private static MoveRandom randomFor(Position position, int seed) {
        if (position.isOver()) {
            throw new IllegalArgumentException("The game is over: " + position);
        }
        return new MoveRandom(seed, position);
    }
}
