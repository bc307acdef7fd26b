package dev.dropfour.tools.match;

import dev.dropfour.engine.computer.Computer;
import dev.dropfour.engine.computer.Level;
import dev.dropfour.engine.solver.Deadline;
import dev.dropfour.rules.Position;
import dev.dropfour.rules.Seat;

/** Two levels that play each other. The first has red. */
public record Matchup(Level first, Level second) {

    /** Plays one game to its end. */
    public Position play(Computer computer, int seed) {
        Position position = Position.empty(Seat.RED);
        while (!position.isOver()) {
            Level level = position.turn() == Seat.RED ? first : second;
            position = position.play(
                    computer.choose(level, position, seed, Deadline.never()).orElseThrow());
        }
        return position;
    }
}
