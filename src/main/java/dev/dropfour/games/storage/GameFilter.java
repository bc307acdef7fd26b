package dev.dropfour.games.storage;

import dev.dropfour.game.Status;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Which of an app's games are meant. A label also selects those below it: {@code guild:1} takes in {@code guild:1/channel:42}. */
public record GameFilter(
        String app,
        @Nullable String label,
        @Nullable String player,
        @Nullable Status status) {

    String hql() {
        return condition("Player");
    }

    public String sql() {
        return condition("_player");
    }

    private String condition(String playerSuffix) {
        return "app = :app"
                + (label == null
                        ? ""
                        : " and label >= :label and label < :beyond and (label = :label or label >= :below)")
                + (player == null ? "" : " and (red%s = :player or yellow%<s = :player)".formatted(playerSuffix))
                + (status == null ? "" : " and status = :status");
    }

    public Map<String, Object> parameters() {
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
            parameters.put("status", status.name());
        }
        return parameters;
    }
}
