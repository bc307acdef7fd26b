package dev.dropfour.engine.computer;

import dev.dropfour.engine.coach.Tactics;
import dev.dropfour.rules.Bitboard;
import dev.dropfour.rules.Cell;
import dev.dropfour.rules.Position;
import java.util.List;
import java.util.stream.IntStream;

/** One choice by the medium or hard level. It counts positions, not time, and keeps no table: a search repeats exactly. */
final class Lookahead {
    /** Above any judgement. A win is worth this less the discs on the board, so that sooner is better. */
    private static final int WIN = 10_000;

    private static final long[] MIDDLE_OUTWARDS =
            IntStream.of(4, 3, 5, 2, 6, 1, 7).mapToLong(Bitboard::column).toArray();

    private final int leastDepth;
    private final int effort;
    /** How far behind the best a move may be judged and still be chosen. Under 2, or a later win would do. */
    private final int slack;

    private final Judgement judgement;
    private int visited;

    /** Looks {@code leastDepth} discs ahead, and then further for as long as it has seen under {@code effort} positions. */
    private Lookahead(int leastDepth, int effort, int slack, Judgement judgement) {
        this.leastDepth = leastDepth;
        this.effort = effort;
        this.slack = slack;
        this.judgement = judgement;
    }

    static Lookahead medium() {
        return new Lookahead(4, 0, 0, new PlainJudgement());
    }

    /** Slack keeps a line that won once from winning always. The first mover has none: its edge is too easily lost. */
    static Lookahead hard(boolean movedFirst) {
        return new Lookahead(8, 10_000, movedFirst ? 0 : 1, new SeasonedJudgement());
    }

    int choose(Position position, Dice dice) {
        if (position.discs() < 2) {
            return Tactics.MIDDLE;
        }
        List<Integer> wins = Tactics.wins(position);
        List<Integer> urgent = wins.isEmpty() ? Tactics.blocks(position) : wins;
        if (!urgent.isEmpty()) {
            return dice.pick(urgent);
        }
        List<Integer> columns = dice.shuffled(position.legalMoves());
        int depth = leastDepth;
        int choice = firstBest(position, columns, depth);
        while (visited < effort && position.discs() + depth < Cell.COUNT) {
            choice = firstBest(position, columns, ++depth);
        }
        return choice;
    }

    private int firstBest(Position position, List<Integer> columns, int depth) {
        int choice = columns.get(0);
        int mark = -WIN;
        for (int column : columns) {
            Position next = position.play(column);
            long mine = next.discsOf(next.turn());
            long theirs = next.discsOf(position.turn());
            long myThreats = Bitboard.threats(mine, next.occupied());
            int value = -value(mine, theirs, myThreats, depth - 1, -WIN, -mark);
            if (value > mark) {
                mark = value + slack;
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
        if (discs == Cell.COUNT) {
            return 0;
        }
        long theirThreats = Bitboard.threats(theirs, occupied);
        if (discsAhead == 0) {
            return judgement.lead(mine, theirs, myThreats, theirThreats);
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
