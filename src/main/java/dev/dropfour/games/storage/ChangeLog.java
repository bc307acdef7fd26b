package dev.dropfour.games.storage;

import dev.dropfour.db.Database;
import dev.dropfour.identity.AppKeys;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.List;
import java.util.Map;

/**
 * Finds the games of an app that changed between two checkpoints. A checkpoint is a PostgreSQL snapshot, not a counter:
 * transactions commit out of order, and only a snapshot says exactly which of them a reader has seen.
 */
@Singleton
public class ChangeLog {
    /** A game's place in the log, which orders games by their last change. */
    public record Entry(String transaction, String gameId) {
        public static final Entry BEGINNING = new Entry("0", "");
    }

    /** What a write sets {@code changed_in} to. A game that no key can follow gets none, so its moves need not touch the indexes. */
    static final String MARK = "case when app <> '" + AppKeys.BUILT_IN_APP + "' then pg_current_xact_id() end";

    private final Database database;

    ChangeLog(Database database) {
        this.database = database;
    }

    /**
     * The present, cut off after the app's latest change. That one is on disk, whereas the ids of later transactions that wrote
     * nothing are given out again after a crash, and a checkpoint that had seen them would miss their new changes.
     */
    public Checkpoint now(String app) {
        String sql = """
                select least(cast(cast(pg_snapshot_xmin(present) as text) as bigint), cut) || ':' || cut || ':' || array_to_string(
                    array(select running from pg_snapshot_xip(present) running where running < latest order by 1), ','),
                    clock_timestamp()
                from pg_current_snapshot() present,
                    lateral (select max(changed_in) as latest from game
                        where app = :app and changed_in < pg_snapshot_xmax(present)) own,
                    coalesce(cast(cast(latest as text) as bigint) + 1, 1) cut
                """;
        Object[] row = database.<Object[]>select(sql, Map.of("app", app)).get(0);
        return new Checkpoint((String) row[0], (Instant) row[1]);
    }

    /**
     * The games whose last change came after {@code from} and no later than {@code to}, from one entry onwards.
     *
     * <p>A server that took over while it lagged gives out transaction ids that the old one had used. While it has yet to reach
     * the checkpoint's, every game may have changed. After that, the reused ids show as changes that the snapshot has seen but
     * that are later than the checkpoint's time, so the snapshot is believed only up to the last change that is not.
     */
    public List<Entry> between(String app, Checkpoint from, Checkpoint to, Entry after, int limit) {
        String sql = """
                with span as materialized (
                    select until, since, coalesce((select changed_in from game
                        where app = :app and changed_in < pg_snapshot_xmax(since) and updated_at <= :time
                        order by changed_in desc limit 1), '0') as believed
                    from cast(:to as pg_snapshot) as until,
                        cast(case when pg_snapshot_xmax(cast(:from as pg_snapshot)) > pg_snapshot_xmax(pg_current_snapshot())
                            then '1:1:' else :from end as pg_snapshot) as since)
                select cast(changed_in as text) as transaction, id from span, lateral (
                    select changed_in, id from game
                    where app = :app
                        and changed_in >= greatest(least(pg_snapshot_xmin(since), believed), cast(:transaction as xid8))
                        and changed_in < pg_snapshot_xmax(until) and (changed_in, id) > (cast(:transaction as xid8), :id)
                        and (changed_in > believed or not pg_visible_in_snapshot(changed_in, since))
                        and pg_visible_in_snapshot(changed_in, until)
                    order by changed_in, id limit :limit) as changed
                order by changed_in, id
                """;
        Map<String, Object> parameters = Map.of(
                "app", app,
                "from", from.snapshot(),
                "time", from.time(),
                "to", to.snapshot(),
                "transaction", after.transaction(),
                "id", after.gameId(),
                "limit", limit);
        return database.<Object[]>select(sql, parameters).stream()
                .map(row -> new Entry((String) row[0], (String) row[1]))
                .toList();
    }
}
