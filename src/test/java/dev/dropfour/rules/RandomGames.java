package dev.dropfour.rules;

import java.util.List;
import java.util.Random;

/** Seeded random play, for property tests. */
public final class RandomGames {
    private RandomGames() {}

    /** A position of any length, finished or not, with either seat first. */
    public static Position position(long seed) {
        Random random = new Random(seed);
        Position position = Position.empty(random.nextBoolean() ? Seat.RED : Seat.YELLOW);
        for (int discs = random.nextInt(Cell.COUNT + 1); discs > 0 && !position.isOver(); discs--) {
            List<Integer> legal = position.legalMoves();
            position = position.play(legal.get(random.nextInt(legal.size())));
        }
        return position;
    }
}
