package dev.dropfour.engine.coach;

import dev.dropfour.rules.Bitboard;
import dev.dropfour.rules.Cell;
import dev.dropfour.rules.Position;
import dev.dropfour.rules.Seat;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What can be seen on the board of an unfinished game without searching. */
public final class Tactics {
    public static final int MIDDLE = (Cell.COLUMNS + 1) / 2;

    private Tactics() {}

    /** The columns where the seat to move wins at once. */
    public static List<Integer> wins(Position position) {
        return columns(playableThreats(position, position.turn()));
    }

    /** The columns where the opponent would win next move. */
    public static List<Integer> blocks(Position position) {
        return columns(playableThreats(position, position.turn().other()));
    }

    /** The same columns in the same order, except that those which block come first. */
    public static List<Integer> blocksFirst(Position position, List<Integer> columns) {
        List<Integer> blocks = blocks(position);
        return columns.stream()
                .sorted(Comparator.comparing(column -> !blocks.contains(column)))
                .toList();
    }

    /** The legal columns in the order that a hint prefers among equals: blocks, then from the middle outwards. */
    static List<Integer> preference(Position position) {
        return blocksFirst(
                position,
                position.legalMoves().stream()
                        .sorted(Comparator.comparingInt(column -> Math.abs(column - MIDDLE)))
                        .toList());
    }

    /** The reason for a legal column that the board shows by itself, if there is one. */
    static @Nullable Reason visibleReason(Position position, int column) {
        if (wins(position).contains(column)) {
            return Reason.WINS_NOW;
        }
        if (blocks(position).contains(column)) {
            return Reason.BLOCKS;
        }
        Position next = position.play(column);
        if (wins(next).isEmpty()) {
            long ready = playableThreats(next, position.turn());
            if (Long.bitCount(ready) > 1) {
                return Reason.DOUBLE_THREAT;
            }
            if (((ready << 1) & threats(next, position.turn())) != 0) {
                return Reason.STACKED_THREAT;
            }
        }
        return position.legalMoves().size() == 1 ? Reason.ONLY_MOVE : null;
    }

    /** Whether the column's next disc lands at the end of three adjacent discs of the opponent, not in a gap. */
    static boolean capsThree(Position position, int column) {
        long theirs = position.discsOf(position.turn().other());
        long landing = Bitboard.playable(position.occupied()) & Bitboard.column(column);
        for (int step : new int[] {1, Bitboard.STRIDE - 1, Bitboard.STRIDE, Bitboard.STRIDE + 1}) {
            long starts = theirs & (theirs >>> step) & (theirs >>> (2 * step));
            if ((landing & ((starts >>> step) | (starts << (3 * step)))) != 0) {
                return true;
            }
        }
        return false;
    }

    private static long playableThreats(Position position, Seat seat) {
        return threats(position, seat) & Bitboard.playable(position.occupied());
    }

    private static long threats(Position position, Seat seat) {
        return Bitboard.threats(position.discsOf(seat), position.occupied());
    }

    private static List<Integer> columns(long cells) {
        return Bitboard.cells(cells).stream().map(Cell::column).toList();
    }
}
