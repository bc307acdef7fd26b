package dev.dropfour.rules;

/** A place on the board: columns 1 to 7 from the left, rows 1 to 6 from the bottom. */
public record Cell(int column, int row) {
    public static final int COLUMNS = 7;
    public static final int ROWS = 6;
    public static final int COUNT = COLUMNS * ROWS;

    public Cell {
        if (!isColumn(column) || row < 1 || row > ROWS) {
            throw new IllegalArgumentException("No cell at column " + column + ", row " + row);
        }
    }

    public static boolean isColumn(int column) {
        return column >= 1 && column <= COLUMNS;
    }
}
