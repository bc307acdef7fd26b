package dev.dropfour.render;

import java.util.Arrays;

/** Paints shapes with smooth edges, one byte a pixel. The palette grows as colours and their blends are met. */
final class Canvas {
    private static final int COLORS = 256;
    /** Steps of coverage at an edge: enough to look smooth, few enough for the blends to fit the palette. */
    private static final int SHADES = 8;

    final int width;
    final int height;
    private final byte[] pixels;
    private final int[] palette = new int[COLORS];
    private int used;
    /** For the shape being painted, one more than the palette index for each colour beneath and shade; 0 if not met. */
    private final short[] blends = new short[COLORS * SHADES];

    Canvas(int width, int height, int background) {
        this.width = width;
        this.height = height;
        this.pixels = new byte[width * height];
        palette[used++] = background;
    }

    /** Palette indexes, row by row from the top. */
    byte[] pixels() {
        return pixels;
    }

    int[] palette() {
        return Arrays.copyOf(palette, used);
    }

    void paint(Shape shape) {
        Arrays.fill(blends, (short) 0);
        byte solid = (byte) indexOf(shape.color());
        Shape.Box box = shape.box();
        int left = Math.max(0, (int) box.left());
        int right = Math.min(width, (int) box.right() + 1);
        int bottom = Math.min(height, (int) box.bottom() + 1);
        for (int y = Math.max(0, (int) box.top()); y < bottom; y++) {
            paintRow(shape, solid, y, left, right);
        }
    }

    /** A pixel that is n from the edge settles the next n at once, so only edges are visited one by one. */
    private void paintRow(Shape shape, byte solid, int y, int left, int right) {
        int row = y * width;
        int x = left;
        while (x < right) {
            double distance = shape.distance(x + 0.5, y + 0.5);
            int next = Math.min(right, x + Math.max(1, (int) (Math.abs(distance) + 0.5)));
            int shade = (int) ((0.5 - distance) * SHADES + 0.5);
            if (shade >= SHADES) {
                Arrays.fill(pixels, row + x, row + next, solid);
            } else if (shade > 0) {
                pixels[row + x] = blend(Byte.toUnsignedInt(pixels[row + x]), shape.color(), shade);
            }
            x = next;
        }
    }

    private byte blend(int beneath, int color, int shade) {
        int slot = beneath * SHADES + shade;
        if (blends[slot] == 0) {
            blends[slot] = (short) (1 + indexOf(Rgb.mix(palette[beneath], color, (double) shade / SHADES)));
        }
        return (byte) (blends[slot] - 1);
    }

    /** Adds a new colour; once the palette is full, the nearest stands in for it. */
    private int indexOf(int color) {
        int nearest = 0;
        int least = Integer.MAX_VALUE;
        for (int index = 0; index < used && least > 0; index++) {
            int difference = Rgb.difference(palette[index], color);
            if (difference < least) {
                least = difference;
                nearest = index;
            }
        }
        if (least == 0 || used == COLORS) {
            return nearest;
        }
        palette[used] = color;
        return used++;
    }
}
