package dev.dropfour.game;

/**
 * How a game came about. It is stored by these components' names.
 *
 * @param matched whether a quick match brought the two together, for this game or an earlier one of the series
 * @param asked whether this is a rematch that one seat asked the other for
 */
public record Origin(boolean matched, boolean asked) {
    public static final Origin DIRECT = new Origin(false, false);
    public static final Origin QUICK_MATCH = new Origin(true, false);

    Origin forRematch(boolean isAsked) {
        return new Origin(matched, isAsked);
    }
}
