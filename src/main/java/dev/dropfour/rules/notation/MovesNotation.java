package dev.dropfour.rules.notation;

import dev.dropfour.rules.InvalidPosition;
import dev.dropfour.rules.Position;
import dev.dropfour.rules.Seat;
import dev.dropfour.rules.Variant;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a move list: {@code 4453}, {@code 4, 4, 5, 3}, {@code d-d-e-c} or {@code P@d1 P@d2 P@e1 P@c1}. */
public final class MovesNotation {
    private static final Pattern MOVE = Pattern.compile(
            "p@(?<drop>[a-i])(?<row>[0-9])|(?<cell>[a-i][0-9])|.", Pattern.CASE_INSENSITIVE | Pattern.DOTALL);

    private MovesNotation() {}

    /** Replays the moves, or throws an {@link InvalidPosition} that names the one at fault. */
    public static Position read(String text, Seat first) {
        return read(Variant.STANDARD, text, first);
    }

    public static Position read(Variant variant, String text, Seat first) {
        Position position = Position.empty(variant, first);
        Matcher move = MOVE.matcher(text);
        while (move.find()) {
            if (!isSeparator(move.group().codePointAt(0))) {
                position = play(position, move);
            }
        }
        return position;
    }

    private static boolean isSeparator(int character) {
        return Characters.isBlank(character)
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
        int columns = position.variant().columns();
        if (character == '0') {
            throw fault(position, "is 0, but columns count from 1: use 1 to " + columns + ".");
        }
        // In base 36 the letters are the digits from 10 up.
        int digit = character < 128 ? Character.digit(character, Character.MAX_RADIX) : -1;
        int column = digit < 10 ? digit : digit - 9;
        if (!position.variant().hasColumn(column)) {
            throw fault(
                    position,
                    "is %s, which is not a column: use 1 to %d, or a to %c."
                            .formatted(Characters.quote(character), columns, 'a' + columns - 1));
        }
        return column;
    }

    private static InvalidPosition fault(Position before, String problem) {
        return new InvalidPosition("Move " + (before.discs() + 1) + " " + problem);
    }
}
