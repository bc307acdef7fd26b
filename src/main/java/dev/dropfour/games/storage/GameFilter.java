package dev.dropfour.games.storage;

import dev.dropfour.errors.Refusal;
import dev.dropfour.game.Status;
import dev.dropfour.rules.Seat;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Which of an app's games are meant.
 *
 * @param label also selects those below it: {@code guild:1} takes in {@code guild:1/channel:42}
 * @param opponent who sits opposite {@code player}
 * @param span when a listed game was created, or a scored one finished
 */
public record GameFilter(
        @Nullable String label,
        @Nullable String player,
        @Nullable String opponent,
        @Nullable Status status,
        TimeSpan span) {

    /** The filter for a player who asks about their own games. It may name nobody else, nor anything of the app's. */
    public GameFilter ofOwnGames(String caller) {
        if (label != null || player != null || opponent != null) {
            throw Refusal.of(
                    Refusal.Code.FORBIDDEN,
                    "'player', 'opponent' and 'label' are for apps. Leave them out for your own games.");
        }
        return new GameFilter(null, caller, null, status, span);
    }

    /** The condition for a list, with any player in this seat. */
    String hql(Seat seat) {
        return common() + span.condition("createdAt") + (player == null ? "" : " and " + seated(seat, "Player"));
    }

    /** The condition for a score. */
    public String sql() {
        return common()
                + span.condition("coalesce(finished_at, updated_at)")
                // This follows from the line above, and has an index.
                + (span.since() == null
                        ? ""
                        : " and end_reason is not null and updated_hour > cast(:since as timestamptz) - interval '1 hour'")
                + (player == null
                        ? ""
                        : " and (%s or %s)".formatted(seated(Seat.RED, "_player"), seated(Seat.YELLOW, "_player")));
    }

    public Map<String, Object> parameters(String app) {
        Map<String, Object> parameters = new HashMap<>(Map.of("app", app));
        if (label != null) {
            String stem = label.endsWith("/") ? label.substring(0, label.length() - 1) : label;
            // '0' follows '/', so this is one index range, and no character of a label is a wildcard.
            parameters.putAll(Map.of("label", stem, "below", stem + "/", "beyond", stem + "0"));
        }
        parameters.compute("player", (name, absent) -> player);
        parameters.compute("opponent", (name, absent) -> opponent);
        parameters.compute("status", (name, absent) -> EnumText.of(status));
        parameters.compute("since", (name, absent) -> span.since());
        parameters.compute("until", (name, absent) -> span.until());
        return parameters;
    }

    private String common() {
        return "app = :app"
                + (label == null
                        ? ""
                        : " and label >= :label and label < :beyond and (label = :label or label >= :below)")
                + (status == null ? "" : " and status = :status");
    }

    private String seated(Seat seat, String suffix) {
        return seat.word() + suffix + " = :player"
                + (opponent == null ? "" : " and " + seat.other().word() + suffix + " = :opponent");
    }
}
