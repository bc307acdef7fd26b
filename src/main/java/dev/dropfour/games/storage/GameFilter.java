package dev.dropfour.games.storage;

import dev.dropfour.db.Sql;
import dev.dropfour.errors.Refusal;
import dev.dropfour.game.Status;
import dev.dropfour.rules.Seat;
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
    String listed(Seat seat) {
        return common() + span.condition("created_at") + (player == null ? "" : " and " + seated(seat));
    }

    /** The condition for a score. */
    public String scored() {
        return common()
                + span.condition("coalesce(finished_at, updated_at)")
                // This follows from the line above, and has an index.
                + (span.since() == null
                        ? ""
                        : " and end_reason is not null and updated_hour > cast(:since as timestamptz) - interval '1 hour'")
                + (player == null ? "" : " and (%s or %s)".formatted(seated(Seat.RED), seated(Seat.YELLOW)));
    }

    /** Gives a statement the values that these conditions name. */
    public Sql bind(Sql statement, String app) {
        if (label != null) {
            String stem = label.endsWith("/") ? label.substring(0, label.length() - 1) : label;
            // '0' follows '/', so this is one index range, and no character of a label is a wildcard.
            statement.with("label", stem).with("below", stem + "/").with("beyond", stem + "0");
        }
        return statement
                .with("app", app)
                .with("player", player)
                .with("opponent", opponent)
                .with("status", EnumText.of(status))
                .with("since", span.since())
                .with("until", span.until());
    }

    private String common() {
        return "app = :app"
                + (label == null
                        ? ""
                        : " and label >= :label and label < :beyond and (label = :label or label >= :below)")
                + (status == null ? "" : " and status = :status");
    }

    private String seated(Seat seat) {
        return seat.word() + "_player = :player"
                + (opponent == null ? "" : " and " + seat.other().word() + "_player = :opponent");
    }
}
