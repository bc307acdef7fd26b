package dev.dropfour.game;

/** A game's options. They are stored by these components' names, and a rematch keeps them. */
public record Rules() {
    public static final Rules DEFAULT = new Rules();
}
