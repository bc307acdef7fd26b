package dev.dropfour.engine.computer;

import dev.dropfour.engine.coach.Tactics;
import dev.dropfour.engine.solver.Bitboard;
import dev.dropfour.engine.solver.Board;
import dev.dropfour.rules.Position;
import java.util.List;
import java.util.stream.IntStream;

/** One choice by the medium or hard level, on the standard board. It counts positions, not time, and keeps no table: a search repeats exactly. */
final class Lookahead {
    /** Above any heuristic value. A win is worth this less the discs on the board, so that sooner is better. */
    private static final int WIN = 10_000;

    private static final int MIDDLE = 4;

    private static final long[] MIDDLE_OUTWARDS =
            IntStream.of(4, 3, 5, 2, 6, 1, 7).mapToLong(Bitboard::column).toArray();

    private final int leastDepth;
    private final int nodeBudget;
    /** How far behind the best a move may be judged and still be chosen. Under 2, or a later win would do. */
    private final int margin;

    private final Heuristic heuristic;
    private int visited;

    /** Looks {@code leastDepth} discs ahead, and then further for as long as it has seen under {@code nodeBudget} positions. */
    private Lookahead(int leastDepth, int nodeBudget, int margin, Heuristic heuristic) {
        this.leastDepth = leastDepth;
        this.nodeBudget = nodeBudget;
        this.margin = margin;
        this.heuristic = heuristic;
    }

    static Lookahead medium() {
        return new Lookahead(4, 0, 0, new ThreatCountHeuristic());
    }

    /** A margin keeps a line that won once from winning always. The first mover has none: its advantage is too easily lost. */
    static Lookahead hard(boolean movedFirst) {
        return new Lookahead(8, 10_000, movedFirst ? 0 : 1, new ThreatParityHeuristic());
    }

    int choose(Position position, MoveRandom random) {
        Board board = Board.of(position);
        if (position.discs() < 2) {
            return MIDDLE;
        }
        List<Integer> wins = Tactics.wins(position);
        List<Integer> urgent = wins.isEmpty() ? Tactics.blocks(position) : wins;
        if (!urgent.isEmpty()) {
            return random.pick(urgent);
        }
        List<Integer> columns = random.shuffled(position.legalMoves());
        int depth = leastDepth;
        int choice = firstBest(board, columns, depth);
        while (visited < nodeBudget && position.discs() + depth < Bitboard.CELLS) {
            choice = firstBest(board, columns, ++depth);
        }
        return choice;
    }

    private int firstBest(Board board, List<Integer> columns, int depth) {
        int choice = columns.get(0);
        int toBeat = -WIN;
        for (int column : columns) {
            Board next = board.play(column);
            long myThreats = Bitboard.threats(next.mover(), next.occupied());
            int value = -value(next.mover(), next.other(), myThreats, depth - 1, -WIN, -toBeat);
            if (value > toBeat) {
                toBeat = value + margin;
                choice = column;
            }
        }
        return choice;
    }

    /** The value for the side to move, which owns {@code mine}; only a bound if it is outside alpha to beta. */
    private int value(long mine, long theirs, long myThreats, int discsAhead, int alpha, int beta) {
        visited++;
        long occupied = mine | theirs;
        int discs = Long.bitCount(occupied);
        if (discs == Bitboard.CELLS) {
            return 0;
        }
        long theirThreats = Bitboard.threats(theirs, occupied);
        if (discsAhead == 0) {
            return heuristic.lead(mine, theirs, myThreats, theirThreats);
        }
        long moves = Bitboard.playable(occupied);
        if ((moves & myThreats) != 0) {
            return WIN - (discs + 1);
        }
        if (discsAhead > 1) {
            moves = safe(moves, theirThreats);
        }
        int best = -(WIN - (discs + 2));
        for (int i = 0; i < MIDDLE_OUTWARDS.length && best < beta; i++) {
            long move = moves & MIDDLE_OUTWARDS[i];
            if (move != 0) {
                int floor = Math.max(alpha, best);
                best = Math.max(best, -value(theirs, mine | move, theirThreats & ~move, discsAhead - 1, -beta, -floor));
            }
        }
        return best;
    }

    /** The moves after which the opponent cannot win at once. */
    private static long safe(long moves, long theirThreats) {
        long blocks = moves & theirThreats;
        if (Long.bitCount(blocks) > 1) {
            return 0;
        }
        return (blocks != 0 ? blocks : moves) & ~(theirThreats >>> 1);
    }
}
