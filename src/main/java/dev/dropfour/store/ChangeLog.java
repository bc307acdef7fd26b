package dev.dropfour.store;

import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds the games of an app that changed between two moments. A moment is a PostgreSQL snapshot, not a time or a counter:
 * transactions commit out of order, and only a snapshot says exactly which of them a reader has seen.
 */
@Singleton
public class ChangeLog {
    /** A point in the database's history: {@code xmin:xmax:running,running}. */
    public record Moment(String snapshot) {
        private static final Pattern SHAPE = Pattern.compile("([1-9]\\d{0,17}):(\\d{1,18}):([\\d,]*)");

        public static Moment read(String field, String id) {
            Matcher parts = Cursor.read(field, id, SHAPE);
            long floor = Long.parseLong(parts.group(1));
            long end = Long.parseLong(parts.group(2));
            boolean valid = floor <= end && (int) floor != 0 && (int) end != 0;
            for (String running :
                    parts.group(3).isEmpty() ? new String[0] : parts.group(3).split(",", -1)) {
                long next = running.isEmpty() || running.length() > 18 ? -1 : Long.parseLong(running);
                valid &= next >= floor && next < end;
                floor = next;
            }
            if (!valid) {
                throw Cursor.unknown(field);
            }
            return new Moment(parts.group());
        }

        public String id() {
            return Cursor.write(snapshot);
        }
    }

    private final Database database;

    ChangeLog(Database database) {
        this.database = database;
    }

    /**
     * The present, cut off after the app's latest change. That one is on disk, whereas the ids of later transactions that wrote
     * nothing are given out again after a crash, and a moment that had seen them would miss their new changes.
     */
    public Moment now(String app) {
        String sql = """
                select least(cast(cast(pg_snapshot_xmin(present) as text) as bigint), cut) || ':' || cut || ':' || array_to_string(
                           array(select running from pg_snapshot_xip(present) running where running < latest order by 1), ',')
                from pg_current_snapshot() present,
                     lateral (select max(changed_in) as latest from game where app = :app and changed_in < pg_snapshot_xmax(present)) own,
                     coalesce(cast(cast(latest as text) as bigint) + 1, 1) cut
                """;
        return new Moment(database.<String>select(sql, Map.of("app", app)).get(0));
    }

    /** A game's place in the log, which orders games by their last change. */
    public record Entry(String transaction, String gameId) {
        public static final Entry BEGINNING = new Entry("0", "");
    }

    /** The games whose last change came after {@code from} and no later than {@code to}, from one entry onwards. */
    public List<Entry> between(String app, Moment from, Moment to, Entry after, int limit) {
        // A moment from the future was taken on another cluster, before a restore: every game may have changed since.
        String sql = """
                with span as (
                    select cast(:to as pg_snapshot) as until,
                           cast(case when pg_snapshot_xmax(cast(:from as pg_snapshot)) > pg_snapshot_xmax(pg_current_snapshot())
                                     then '1:1:' else :from end as pg_snapshot) as since)
                select cast(changed_in as text) as transaction, id from game, span
                where app = :app
                  and changed_in >= greatest(pg_snapshot_xmin(since), cast(:transaction as xid8))
                  and changed_in < pg_snapshot_xmax(until)
                  and (changed_in, id) > (cast(:transaction as xid8), :id)
                  and not pg_visible_in_snapshot(changed_in, since) and pg_visible_in_snapshot(changed_in, until)
                order by changed_in, id limit :limit
                """;
        Map<String, Object> parameters = Map.of(
                "app",
                app,
                "from",
                from.snapshot(),
                "to",
                to.snapshot(),
                "transaction",
                after.transaction(),
                "id",
                after.gameId(),
                "limit",
                limit);
        return database.<Object[]>select(sql, parameters).stream()
                .map(row -> new Entry((String) row[0], (String) row[1]))
                .toList();
    }
}
