package dev.dropfour.rules.notation;

import dev.dropfour.rules.Bitboard;
import dev.dropfour.rules.Cell;
import dev.dropfour.rules.InvalidPosition;
import dev.dropfour.rules.Position;
import dev.dropfour.rules.Seat;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** A board as its 42 cells, top row first: {@code R}, {@code Y} and {@code .}, or {@code 1}, {@code 2} and {@code 0}. */
public final class BoardNotation {
    private static final Pattern ROW_BREAK = Pattern.compile("/|\\R");

    private BoardNotation() {}

    /** Six strings of seven characters, top row first. */
    public static List<String> write(Position position) {
        List<String> rows = new ArrayList<>(Cell.ROWS);
        char[] cells = new char[Cell.COLUMNS];
        for (int row = Cell.ROWS; row >= 1; row--) {
            for (int column = 1; column <= Cell.COLUMNS; column++) {
                Seat seat = position.seatAt(new Cell(column, row));
                cells[column - 1] = seat == null ? '.' : seat == Seat.RED ? 'R' : 'Y';
            }
            rows.add(new String(cells));
        }
        return rows;
    }

    /** Reads the cells, or throws an {@link InvalidPosition} that says what is wrong with them. */
    public static Position read(String text, Seat first) {
        return fromRows(
                ROW_BREAK
                        .splitAsStream(text)
                        .map(BoardNotation::cells)
                        .filter(row -> !row.isEmpty())
                        .toList(),
                first);
    }

    static Position fromRows(List<String> rows, Seat first) {
        for (int i = 0; rows.size() > 1 && i < rows.size(); i++) {
            if (rows.get(i).length() != Cell.COLUMNS) {
                throw new InvalidPosition("Row %d from the top has %d cells; each row has 7."
                        .formatted(i + 1, rows.get(i).length()));
            }
        }
        String cells = String.join("", rows);
        if (cells.length() != Cell.COUNT) {
            throw new InvalidPosition("The board has " + cells.length() + " cells; it needs 42, six rows of seven.");
        }
        return Position.of(discs(cells, 'R'), discs(cells, 'Y'), first);
    }

    private static String cells(String row) {
        StringBuilder cells = new StringBuilder();
        row.codePoints().filter(c -> !Typed.isBlank(c) && c != ',').forEach(c -> cells.append(cell(c)));
        return cells.toString();
    }

    private static char cell(int character) {
        return switch (character) {
            case 'R', 'r', '1' -> 'R';
            case 'Y', 'y', '2' -> 'Y';
            case '.', '0' -> '.';
            default ->
                throw new InvalidPosition("The board has " + Typed.quote(character)
                        + ", which is not a cell: use R, Y and '.', or 1, 2 and 0.");
        };
    }

    private static long discs(String cells, char colour) {
        long discs = 0;
        for (int i = cells.indexOf(colour); i >= 0; i = cells.indexOf(colour, i + 1)) {
            discs |= Bitboard.of(new Cell(i % Cell.COLUMNS + 1, Cell.ROWS - i / Cell.COLUMNS));
        }
        return discs;
    }
}
