package dev.dropfour.games.storage;

import dev.dropfour.db.Cursor;
import dev.dropfour.db.Database;
import dev.dropfour.db.Page;
import dev.dropfour.game.Game;
import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds games by anything but their ids. */
@Singleton
public class GameRepository implements PanacheRepositoryBase<GameRow, String> {
    private static final Pattern PLACE = Pattern.compile("\\d{1,18}");

    private final Database database;

    private final UnreadableGames unreadable;

    GameRepository(Database database, UnreadableGames unreadable) {
        this.unreadable = unreadable;
        this.database = database;
    }

    /** The ids of unfinished games whose deadline has come, or that have not changed since {@code idleSince}. */
    public List<String> overdue(Instant now, Instant idleSince, int most) {
        return database.select("""
                (select id from game where deadline <= :now order by deadline limit :most)
                union
                (select id from game where end_reason is null and updated_hour <= :idle and updated_at <= :idle
                    order by updated_hour limit :most)
                """, Map.of("now", now, "idle", idleSince, "most", most));
    }

    public Page<Game> newestFirst(GameFilter filter, int limit, @Nullable String cursor) {
        Map<String, Object> parameters = filter.parameters();
        parameters.put(
                "before",
                cursor == null
                        ? Long.MAX_VALUE
                        : Long.parseLong(Cursor.read("cursor", cursor, PLACE).group()));
        // Adding 0 keeps the planner from walking all of the app's games in order, in search of one label or player.
        String age = filter.label() == null && filter.player() == null ? "number" : "number + 0";
        String query = "%s and %s < :before order by %<s desc".formatted(filter.hql(), age);
        List<GameRow> rows = database.report(
                filter.app(),
                () -> database.panache(
                        () -> find(query, parameters).range(0, limit).list()));
        return Page.of(rows, limit, unreadable::gameIfReadable, row -> Long.toString(row.number));
    }
}
