package dev.dropfour.store;

import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.List;
import java.util.Map;

/** The queries behind the work that time brings: finding lapsed games, and erasing what is past keeping. */
@Singleton
public class Housekeeping {
    /** How many rows one call handles, so that no statement runs long. */
    public static final int BATCH = 500;

    private final Database database;

    Housekeeping(Database database) {
        this.database = database;
    }

    /** The ids of unfinished games whose deadline has come, or that have not changed since {@code idleSince}. */
    public List<String> lapsed(Instant now, Instant idleSince) {
        return database.select("""
                        (select id from game where deadline <= :now order by deadline limit :batch)
                        union all
                        (select id from game where end_reason is null and updated_hour <= :idle and updated_at <= :idle
                         order by updated_hour limit :batch)
                        """, Map.of("now", now, "idle", idleSince, "batch", BATCH));
    }

    public int eraseExpiredReceipts() {
        return erase("receipt", ReceiptStore.EXPIRED + " order by created_at", Map.of());
    }

    public int eraseGamesFinishedBefore(Instant cutoff) {
        return erase(
                "game",
                "end_reason is not null and updated_hour <= :cutoff and updated_at <= :cutoff order by updated_hour",
                Map.of("cutoff", cutoff));
    }

    private int erase(String table, String condition, Map<String, Object> parameters) {
        String sql = "delete from %s where id = any(array(select id from %<s where %s limit %d for update skip locked))"
                .formatted(table, condition, BATCH);
        return database.transaction(() -> database.call(session ->
                session.createNativeMutationQuery(sql).setProperties(parameters).executeUpdate()));
    }
}
