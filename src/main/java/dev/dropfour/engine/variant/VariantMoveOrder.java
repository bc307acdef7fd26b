package dev.dropfour.engine.variant;

/** Guesses which move proves a target most cheaply. It decides how fast the search is, never what it finds. */
final class VariantMoveOrder {
    // For an open line through the cell, by the discs that it lacks: one, two, three, or more.
    private static final int[] EXTENDS = {40, 30, 18, 8};
    private static final int[] BLOCKS = {30, 20, 10, 5};

    // The same for a line through the cell above, which the move makes playable.
    private static final int[] EXPOSES_OWN = {-160, -5, -2, 0};
    private static final int[] EXPOSES_OTHERS = {-20, -12, -6, -2};

    private static final int THREAT = 30;
    private static final int FORCING = 20;

    /** Higher is better. */
    int rank(Node node, Node child) {
        Geometry geometry = node.geometry;
        int cell = child.lastCell;
        long low = geometry.throughLow(cell);
        long high = geometry.throughHigh(cell);
        long aboveLow = geometry.throughLow(cell + 1);
        long aboveHigh = geometry.throughHigh(cell + 1);
        int threats = Halves.count(
                child.dangersLeft & ~node.threatsLeft & ~(node.dangersLeft << 1),
                child.dangersRight & ~node.threatsRight & ~(node.dangersRight << 1));
        return THREAT * threats
                + (Integer.bitCount(child.safe) == 1 ? FORCING : 0)
                + sum(node, low & node.moverLinesLow, high & node.moverLinesHigh, EXTENDS)
                + sum(node, low & node.otherLinesLow, high & node.otherLinesHigh, BLOCKS)
                + sum(node, aboveLow & node.moverLinesLow, aboveHigh & node.moverLinesHigh, EXPOSES_OWN)
                + sum(node, aboveLow & node.otherLinesLow, aboveHigh & node.otherLinesHigh, EXPOSES_OTHERS);
    }

    private static int sum(Node node, long low, long high, int[] weights) {
        int sum = 0;
        while ((low | high) != 0) {
            int line = Halves.first(low, high);
            low ^= Halves.left(line);
            high ^= Halves.right(line);
            sum += weights[Math.min(weights.length, node.lacking(line)) - 1];
        }
        return sum;
    }
}
