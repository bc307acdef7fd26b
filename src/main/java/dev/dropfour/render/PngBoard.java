package dev.dropfour.render;

import dev.dropfour.rules.Position;

/** A position as a PNG, the one kind of picture that every chat platform embeds. */
public final class PngBoard {
    private PngBoard() {}

    public static byte[] draw(Position position, Theme theme) {
        Canvas canvas = new Canvas(Scene.width(position.variant()), Scene.height(position.variant()), theme.board);
        Scene.of(position, theme).forEach(canvas::paint);
        return PngFile.of(canvas);
    }
}
