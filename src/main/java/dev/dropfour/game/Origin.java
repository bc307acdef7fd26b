package dev.dropfour.game;

import org.jspecify.annotations.Nullable;

/**
 * How a game came about. It is stored by these components' names.
 *
 * @param matched whether a quick match brought the two together, for this game or an earlier one of the series
 * @param asked whether this is a rematch that one seat asked the other for
 * @param tournament the id of the one that it is part of
 */
public record Origin(
        boolean matched, boolean asked, @Nullable String tournament) {
    public static final Origin DIRECT = new Origin(false, false, null);
    public static final Origin QUICK_MATCH = new Origin(true, false, null);

    public static Origin inTournament(String id) {
        return new Origin(false, false, id);
    }

    Origin forRematch(boolean isAsked) {
        return new Origin(matched, isAsked, null);
    }
}
