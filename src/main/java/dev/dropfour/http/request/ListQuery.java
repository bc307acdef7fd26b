package dev.dropfour.http.request;

import static java.util.Objects.requireNonNullElse;

import dev.dropfour.game.Status;
import dev.dropfour.identity.Caller;
import dev.dropfour.store.Selection;
import org.jspecify.annotations.Nullable;

/** The filters and the paging of a list. An empty parameter counts as none, as a form would send it. */
public record ListQuery(
        @Nullable String label,
        @Nullable String player,
        @Nullable Status status,
        int limit,
        @Nullable String cursor) {
    public static final int USUAL_LIMIT = 20;
    public static final int MAX_LIMIT = 200;

    public static ListQuery ofGames(Fields query) {
        ListQuery common = ofPlayers(query);
        return new ListQuery(
                common.label,
                query.text("player"),
                query.choice("status", Status.values()),
                common.limit,
                common.cursor);
    }

    public static ListQuery ofPlayers(Fields query) {
        query.dropEmpty();
        return new ListQuery(
                query.text("label"),
                null,
                null,
                requireNonNullElse(query.integer("limit", 1, MAX_LIMIT), USUAL_LIMIT),
                query.raw("cursor"));
    }

    public Selection selection(Caller caller) {
        return new Selection(caller.requireApp(), label, player, status);
    }
}
