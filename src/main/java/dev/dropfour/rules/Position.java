package dev.dropfour.rules;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An immutable board, who moved first and, unless it was given as a picture, the moves that made it. */
public final class Position {
    private final Seat first;
    private final long red;
    private final long yellow;
    private final @Nullable String moves;

    private Position(Seat first, long red, long yellow, @Nullable String moves) {
        this.first = first;
        this.red = red;
        this.yellow = yellow;
        this.moves = moves;
    }

    public static Position empty(Seat first) {
        return new Position(first, 0, 0, "");
    }

    /** Replays legal moves given as plain digits. For what people type, use the notation package. */
    public static Position after(String digits, Seat first) {
        Position board = new Position(first, 0, 0, null);
        for (int i = 0; i < digits.length(); i++) {
            board = board.play(digits.charAt(i) - '0');
        }
        return new Position(first, board.red, board.yellow, digits);
    }

    /**
     * A position with no history.
     *
     * @throws InvalidPosition if the discs visibly break the rules
     */
    public static Position of(long red, long yellow, Seat first) {
        Position position = new Position(first, red, yellow, red == 0 && yellow == 0 ? "" : null);
        Plausibility.check(position);
        return position;
    }

    public Seat first() {
        return first;
    }

    /** The seat whose disc is next, even if the game is over. */
    public Seat turn() {
        return discs() % 2 == 0 ? first : first.other();
    }

    /** The columns played, as digits, if they are known. */
    public @Nullable String moves() {
        return moves;
    }

    public int discs() {
        return Long.bitCount(occupied());
    }

    public long occupied() {
        return red | yellow;
    }

    public long discsOf(Seat seat) {
        return seat == Seat.RED ? red : yellow;
    }

    public @Nullable Seat seatAt(Cell cell) {
        long bit = Bitboard.of(cell);
        return (red & bit) != 0 ? Seat.RED : (yellow & bit) != 0 ? Seat.YELLOW : null;
    }

    /** How many discs the column holds. */
    public int height(int column) {
        return Long.bitCount(occupied() & Bitboard.column(column));
    }

    public boolean canPlay(int column) {
        return Cell.isColumn(column) && height(column) < Cell.ROWS && !isOver();
    }

    public List<Integer> legalMoves() {
        return isOver()
                ? List.of()
                : Bitboard.cells(Bitboard.playable(occupied())).stream()
                        .map(Cell::column)
                        .toList();
    }

    /** Drops the next disc. The column must be one of {@link #legalMoves}. */
    public Position play(int column) {
        if (!canPlay(column)) {
            throw new IllegalArgumentException("Column " + column + " cannot be played in " + this);
        }
        long disc = Bitboard.playable(occupied()) & Bitboard.column(column);
        String longer = moves == null ? null : moves + column;
        return turn() == Seat.RED
                ? new Position(first, red | disc, yellow, longer)
                : new Position(first, red, yellow | disc, longer);
    }

    public @Nullable Move lastMove() {
        if (moves == null || moves.isEmpty()) {
            return null;
        }
        int column = moves.charAt(moves.length() - 1) - '0';
        return new Move(turn().other(), column, height(column));
    }

    public boolean isOver() {
        return winner() != null || discs() == Cell.COUNT;
    }

    public @Nullable Seat winner() {
        Seat last = turn().other();
        return Bitboard.hasFour(discsOf(last)) ? last : null;
    }

    /** Every cell of every line made, by column and then by row. */
    public List<Cell> winningCells() {
        return Bitboard.cells(Bitboard.inLines(discsOf(turn().other())));
    }

    /** The empty cells that would complete a line for the seat, whether or not a disc can land there yet. */
    public List<Cell> threats(Seat seat) {
        return Bitboard.cells(Bitboard.threats(discsOf(seat), occupied()));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Position that
                && first == that.first
                && red == that.red
                && yellow == that.yellow
                && Objects.equals(moves, that.moves);
    }

    @Override
    public int hashCode() {
        return Objects.hash(first, red, yellow, moves);
    }

    @Override
    public String toString() {
        String discs = moves != null ? '"' + moves + '"' : "red %#x, yellow %#x".formatted(red, yellow);
        return discs + ", " + first.word() + " first";
    }
}
