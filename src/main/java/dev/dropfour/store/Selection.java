package dev.dropfour.store;

import dev.dropfour.game.Status;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Which of an app's games are meant. A label also selects those below it: {@code guild:1} takes in {@code guild:1/channel:42}. */
public record Selection(
        String app,
        @Nullable String label,
        @Nullable String player,
        @Nullable Status status) {

    /** The condition, valid as HQL and as SQL, given what joins a seat's name to its column's. */
    String condition(char joint) {
        return "app = :app"
                + (label == null
                        ? ""
                        : " and label >= :label and label < :beyond and (label = :label or label >= :below)")
                + (player == null ? "" : " and (red%cplayer = :player or yellow%<cplayer = :player)".formatted(joint))
                + (status == null ? "" : " and status = :status");
    }

    Map<String, Object> parameters() {
        Map<String, Object> parameters = new HashMap<>(Map.of("app", app));
        if (label != null) {
            String stem = label.endsWith("/") ? label.substring(0, label.length() - 1) : label;
            // '0' follows '/', so this is one index range, and no character of a label is a wildcard.
            parameters.putAll(Map.of("label", stem, "below", stem + "/", "beyond", stem + "0"));
        }
        if (player != null) {
            parameters.put("player", player);
        }
        if (status != null) {
            parameters.put("status", status);
        }
        return parameters;
    }
}
