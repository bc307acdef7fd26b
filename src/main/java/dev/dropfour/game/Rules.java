package dev.dropfour.game;

/**
 * A game's options. They are stored by these components' names, and a rematch keeps them.
 *
 * @param undo whether moves may be taken back
 */
public record Rules(boolean undo) {
    public static final Rules DEFAULT = new Rules(true);
}
