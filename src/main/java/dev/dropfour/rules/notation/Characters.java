package dev.dropfour.rules.notation;

/** What the notations share in reading text that people type or paste. */
final class Characters {
    private static final int BYTE_ORDER_MARK = 0xFEFF;

    private Characters() {}

    static boolean isBlank(int character) {
        return Character.isWhitespace(character) || Character.isSpaceChar(character) || character == BYTE_ORDER_MARK;
    }

    /** A character as it can safely be shown in a message. */
    static String quote(int character) {
        return character > ' ' && character <= '~' ? "'" + (char) character + "'" : "U+%04X".formatted(character);
    }
}
