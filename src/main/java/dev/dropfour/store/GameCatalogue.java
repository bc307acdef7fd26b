package dev.dropfour.store;

import dev.dropfour.game.Game;
import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Lists an app's games. */
@Singleton
public class GameCatalogue implements PanacheRepositoryBase<GameRow, String> {
    private static final Pattern PLACE = Pattern.compile("\\d{1,18}");

    private final Database database;

    private final UnreadableGames unreadable;

    GameCatalogue(Database database, UnreadableGames unreadable) {
        this.unreadable = unreadable;
        this.database = database;
    }

    public Page<Game> newestFirst(Selection selection, int limit, @Nullable String cursor) {
        Map<String, Object> parameters = selection.parameters();
        parameters.put(
                "before",
                cursor == null
                        ? Long.MAX_VALUE
                        : Long.parseLong(Cursor.read("cursor", cursor, PLACE).group()));
        // Adding 0 keeps the planner from walking all of the app's games in order, in search of one label or player.
        String age = selection.label() == null && selection.player() == null ? "number" : "number + 0";
        String query = "%s and %s < :before order by %<s desc".formatted(selection.hql(), age);
        List<GameRow> rows = database.report(
                selection.app(),
                () -> database.panache(
                        () -> find(query, parameters).range(0, limit).list()));
        return Page.of(rows, limit, unreadable::gameIfReadable, row -> Long.toString(row.number));
    }
}
