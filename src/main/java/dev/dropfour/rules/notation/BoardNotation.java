package dev.dropfour.rules.notation;

import dev.dropfour.rules.Cell;
import dev.dropfour.rules.InvalidPosition;
import dev.dropfour.rules.NumberWords;
import dev.dropfour.rules.Position;
import dev.dropfour.rules.Seat;
import dev.dropfour.rules.Variant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** A board as its cells, top row first: {@code R}, {@code Y} and {@code .}, or {@code 1}, {@code 2} and {@code 0}. */
public final class BoardNotation {
    private static final Pattern ROW_BREAK = Pattern.compile("/|\\R");

    private BoardNotation() {}

    /** A string for each row, top row first. */
    public static List<String> write(Position position) {
        Variant variant = position.variant();
        List<String> rows = new ArrayList<>(variant.rows());
        char[] cells = new char[variant.columns()];
        for (int row = variant.rows(); row >= 1; row--) {
            for (int column = 1; column <= variant.columns(); column++) {
                Seat seat = position.seatAt(new Cell(column, row));
                cells[column - 1] = seat == null ? '.' : seat == Seat.RED ? 'R' : 'Y';
            }
            rows.add(new String(cells));
        }
        return rows;
    }

    /** Reads the cells, or throws an {@link InvalidPosition} that says what is wrong with them. */
    public static Position read(String text, Seat first) {
        return read(Variant.STANDARD, text, first);
    }

    public static Position read(Variant variant, String text, Seat first) {
        return fromRows(
                variant,
                ROW_BREAK
                        .splitAsStream(text)
                        .map(BoardNotation::cells)
                        .filter(row -> !row.isEmpty())
                        .toList(),
                first);
    }

    static Position fromRows(Variant variant, List<String> rows, Seat first) {
        for (int i = 0; rows.size() > 1 && i < rows.size(); i++) {
            if (rows.get(i).length() != variant.columns()) {
                throw new InvalidPosition("Row %d from the top has %d cells; each row has %d."
                        .formatted(i + 1, rows.get(i).length(), variant.columns()));
            }
        }
        String cells = String.join("", rows);
        if (cells.length() != variant.cellCount()) {
            throw new InvalidPosition("The board has %d cells; it needs %d, %s rows of %s."
                    .formatted(
                            cells.length(),
                            variant.cellCount(),
                            NumberWords.of(variant.rows()),
                            NumberWords.of(variant.columns())));
        }
        return Position.of(variant, discs(variant, cells), first);
    }

    private static String cells(String row) {
        StringBuilder cells = new StringBuilder();
        row.codePoints().filter(c -> !Characters.isBlank(c) && c != ',').forEach(c -> cells.append(cell(c)));
        return cells.toString();
    }

    private static char cell(int character) {
        return switch (character) {
            case 'R', 'r', '1' -> 'R';
            case 'Y', 'y', '2' -> 'Y';
            case '.', '0' -> '.';
            default ->
                throw new InvalidPosition("The board has " + Characters.quote(character)
                        + ", which is not a cell: use R, Y and '.', or 1, 2 and 0.");
        };
    }

    private static Map<Cell, Seat> discs(Variant variant, String cells) {
        Map<Cell, Seat> discs = new HashMap<>();
        for (int i = 0; i < cells.length(); i++) {
            if (cells.charAt(i) != '.') {
                Cell cell = new Cell(i % variant.columns() + 1, variant.rows() - i / variant.columns());
                discs.put(cell, cells.charAt(i) == 'R' ? Seat.RED : Seat.YELLOW);
            }
        }
        return discs;
    }
}
