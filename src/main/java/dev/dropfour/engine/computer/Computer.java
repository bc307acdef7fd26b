package dev.dropfour.engine.computer;

import dev.dropfour.engine.coach.Tactics;
import dev.dropfour.engine.solver.Choice;
import dev.dropfour.engine.solver.Deadline;
import dev.dropfour.engine.solver.Solver;
import dev.dropfour.rules.Position;
import java.util.List;
import java.util.OptionalInt;

/** Chooses a move at any level. Thread-safe. */
public final class Computer {
    private final Solver solver;

    public Computer(Solver solver) {
        this.solver = solver;
    }

    /**
     * The level's column in an unfinished game. Only {@code PERFECT} searches long enough to heed the deadline. Out of
     * time it gives nothing, because a weaker move would make the game depend on the load.
     */
    public OptionalInt choose(Level level, Position position, int seed, Deadline deadline) {
        if (position.isOver()) {
            throw new IllegalArgumentException("The game is over: " + position);
        }
        Dice dice = new Dice(seed, position);
        return switch (level) {
            case EASY -> OptionalInt.of(Beginner.choose(position, dice));
            case MEDIUM -> OptionalInt.of(Lookahead.medium().choose(position, dice));
            case HARD ->
                OptionalInt.of(
                        Lookahead.hard(position.turn() == position.first()).choose(position, dice));
            case PERFECT -> perfect(position, dice, deadline);
        };
    }

    private OptionalInt perfect(Position position, Dice dice, Deadline deadline) {
        List<Integer> preference = Tactics.blocksFirst(position, dice.shuffled(position.legalMoves()));
        Choice choice = solver.best(position, preference, deadline);
        return choice.exact() ? OptionalInt.of(choice.column()) : OptionalInt.empty();
    }
}
