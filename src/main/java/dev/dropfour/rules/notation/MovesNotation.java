package dev.dropfour.rules.notation;

import dev.dropfour.rules.Cell;
import dev.dropfour.rules.InvalidPosition;
import dev.dropfour.rules.Position;
import dev.dropfour.rules.Seat;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a move list: {@code 4453}, {@code 4, 4, 5, 3}, {@code d-d-e-c} or {@code P@d1 P@d2 P@e1 P@c1}. */
public final class MovesNotation {
    private static final Pattern MOVE = Pattern.compile(
            "p@(?<drop>[a-g])(?<row>[0-9])|(?<cell>[a-g][0-9])|.", Pattern.CASE_INSENSITIVE | Pattern.DOTALL);

    private MovesNotation() {}

    /** Replays the moves, or throws an {@link InvalidPosition} that names the one at fault. */
    public static Position read(String text, Seat first) {
        Position position = Position.empty(first);
        Matcher move = MOVE.matcher(text);
        while (move.find()) {
            if (!isSeparator(move.group().codePointAt(0))) {
                position = play(position, move);
            }
        }
        return position;
    }

    private static boolean isSeparator(int character) {
        return Typed.isBlank(character)
                || character == ','
                || character == ';'
                || Character.getType(character) == Character.DASH_PUNCTUATION;
    }

    private static Position play(Position position, Matcher move) {
        if (move.group("cell") != null) {
            throw fault(
                    position,
                    "is '%s', which could be one cell or two columns. Write P@%<s for the cell, or separate the columns."
                            .formatted(move.group()));
        }
        boolean isDrop = move.group("drop") != null;
        int column = column(position, (isDrop ? move.group("drop") : move.group()).codePointAt(0));
        if (position.isOver()) {
            throw fault(position, "comes after the game is over.");
        }
        if (!position.canPlay(column)) {
            throw fault(position, "is in column " + column + ", which is full.");
        }
        int row = position.height(column) + 1;
        if (isDrop && Integer.parseInt(move.group("row")) != row) {
            throw fault(position, "is " + move.group() + ", but a disc in that column lands in row " + row + ".");
        }
        return position.play(column);
    }

    private static int column(Position position, int character) {
        if (character == '0') {
            throw fault(position, "is 0, but columns count from 1: use 1 to 7.");
        }
        int index = "1234567abcdefgABCDEFG".indexOf(character);
        if (index < 0) {
            throw fault(position, "is " + Typed.quote(character) + ", which is not a column: use 1 to 7, or a to g.");
        }
        return index % Cell.COLUMNS + 1;
    }

    private static InvalidPosition fault(Position before, String problem) {
        return new InvalidPosition("Move " + (before.discs() + 1) + " " + problem);
    }
}
