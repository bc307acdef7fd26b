package dev.dropfour.store;

import dev.dropfour.computer.Level;
import jakarta.inject.Singleton;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Players' results, counted from the games themselves, so an undo or a deletion can never leave them wrong. */
@Singleton
public class Scoreboard {
    public record Tally(long wins, long losses, long draws) {
        private static Tally of(Object[] row) {
            return new Tally((Long) row[0], (Long) row[1], (Long) row[2]);
        }
    }

    /** A player, the name in their latest game that had one, and their results. */
    public record Standing(String player, @Nullable String name, Tally tally) {}

    /** Results against one level of computer or, with no level, against people. */
    public record Rivalry(@Nullable Level computer, Tally tally) {}

    public record Career(Standing standing, List<Rivalry> rivalries) {}

    private static final Pattern PLACE = Pattern.compile("(\\d{1,18}) ([^\\x00]+)");
    private static final String RESULTS = """
            select count(*) filter (where winner = seat) as wins, count(*) filter (where winner <> seat),
                   count(*) filter (where winner is null),
                   (array_agg(name order by number desc) filter (where name is not null))[1], %s
            from game, lateral (values ('RED', red_player, red_name, yellow_computer),
                                       ('YELLOW', yellow_player, yellow_name, red_computer)) as side(seat, player, name, opponent)
            where %s and status in ('WON', 'DRAWN') and %s
            """;

    private final Database database;

    Scoreboard(Database database) {
        this.database = database;
    }

    public Page<Standing> mostWinsFirst(Selection selection, int limit, @Nullable String cursor) {
        Map<String, Object> parameters = selection.parameters();
        Matcher place = cursor == null ? null : Cursor.read("cursor", cursor, PLACE);
        parameters.put("wins", place == null ? Long.MAX_VALUE : Long.parseLong(place.group(1)));
        parameters.put("after", place == null ? "" : place.group(2));
        parameters.put("limit", limit + 1);
        String standings = RESULTS.formatted("player", selection.condition('_'), "player is not null group by player");
        List<Standing> rows = database
                .<Object[]>select(
                        "select * from (" + standings + ") as standing"
                                + " where (-wins, player) > (-:wins, :after) order by wins desc, player limit :limit",
                        parameters)
                .stream()
                .map(row -> new Standing((String) row[4], (String) row[3], Tally.of(row)))
                .toList();
        return Page.of(
                rows, limit, Function.identity(), standing -> standing.tally().wins() + " " + standing.player());
    }

    public Career career(String app, @Nullable String label, String player) {
        Selection selection = new Selection(app, label, player, null);
        // The rollup adds the row of totals, even when there are no games, and the order puts it first.
        List<Object[]> rows = database.select(
                RESULTS.formatted("opponent", selection.condition('_'), "player = :player")
                        + "group by rollup (opponent) order by grouping(opponent) desc",
                selection.parameters());
        List<Rivalry> rivalries = rows.stream()
                .skip(1)
                .map(row -> new Rivalry(row[4] == null ? null : Level.valueOf((String) row[4]), Tally.of(row)))
                .sorted(Comparator.comparing(Rivalry::computer, Comparator.nullsFirst(Comparator.naturalOrder())))
                .toList();
        return new Career(new Standing(player, (String) rows.get(0)[3], Tally.of(rows.get(0))), rivalries);
    }
}
