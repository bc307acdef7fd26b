package dev.dropfour.games.storage;

import dev.dropfour.db.Database;
import dev.dropfour.db.Sql;
import jakarta.inject.Singleton;
import java.util.List;

/**
 * Finds the games of an app or a player that changed between two checkpoints. A checkpoint is a PostgreSQL snapshot, not a counter:
 * transactions commit out of order, and only a snapshot says exactly which of them a reader has seen.
 */
@Singleton
public class ChangeLog {
    /** A game's place in the log, which orders games by their last change. */
    public record Entry(String transaction, String gameId) {
        public static final Entry BEGINNING = new Entry("0", "");
    }

    private final Database database;

    ChangeLog(Database database) {
        this.database = database;
    }

    /** What a write sets {@code changed_in} to, which a trigger copies to the log. A game that nobody can follow gets none. */
    static String mark(String appColumn) {
        return "case when " + appColumn + " is not null then pg_current_xact_id() end";
    }

    /** A player has few enough games to be looked through, so their moves need write no log. */
    private Sql about(Audience audience, String query) {
        String changes = audience.player() == null
                ? "(select * from game_change where app = :app) as changes"
                : "(select id as game_id, changed_in, updated_at from game where app = :app and (red_player = :player or yellow_player = :player)) as changes";
        return database.sql(query.formatted(changes))
                .with("app", audience.app())
                .with("player", audience.player());
    }

    /**
     * The present, cut off after the audience's latest change. That one is on disk, whereas the ids of later transactions that wrote
     * nothing are given out again after a crash, and a checkpoint that had seen them would miss their new changes.
     */
    public Checkpoint now(Audience audience) {
        String sql = """
                select least(cast(cast(pg_snapshot_xmin(present) as text) as bigint), cut) || ':' || cut || ':' || array_to_string(
                    array(select running from pg_snapshot_xip(present) running where running < latest order by 1), ',') as snapshot,
                    clock_timestamp() as time
                from pg_current_snapshot() present,
                    lateral (select max(changed_in) as latest from %s where changed_in < pg_snapshot_xmax(present)) own,
                    coalesce(cast(cast(latest as text) as bigint) + 1, 1) cut
                """;
        return about(audience, sql).one(row -> new Checkpoint(row.text("snapshot"), row.time("time")));
    }

    /**
     * The games whose last change came after {@code from} and no later than {@code to}, from one entry onwards.
     *
     * <p>A server that took over while it lagged gives out transaction ids that the old one had used. While it has yet to reach
     * the checkpoint's, every game may have changed. After that, the reused ids show as changes that the snapshot has seen but
     * that are later than the checkpoint's time, so the snapshot is believed only up to the last change that is not.
     */
    public List<Entry> between(Audience audience, Checkpoint from, Checkpoint to, Entry after, int limit) {
        String sql = """
                with span as materialized (
                    select until, since, coalesce((select changed_in from %1$s
                              where changed_in < pg_snapshot_xmax(since) and updated_at <= :time
                        order by changed_in desc limit 1), '0') as believed
                    from cast(:to as pg_snapshot) as until,
                        cast(case when pg_snapshot_xmax(cast(:from as pg_snapshot)) > pg_snapshot_xmax(pg_current_snapshot())
                            then '1:1:' else :from end as pg_snapshot) as since)
                select cast(changed_in as text) as transaction, game_id from span, lateral (
                    select changed_in, game_id from %1$s
                    where changed_in >= greatest(least(pg_snapshot_xmin(since), believed), cast(:transaction as xid8))
                        and changed_in < pg_snapshot_xmax(until) and (changed_in, game_id) > (cast(:transaction as xid8), :id)
                        and (changed_in > believed or not pg_visible_in_snapshot(changed_in, since))
                        and pg_visible_in_snapshot(changed_in, until)
                    order by changed_in, game_id limit :limit) as changed
                order by changed_in, game_id
                """;
        return about(audience, sql)
                .with("from", from.snapshot())
                .with("time", from.time())
                .with("to", to.snapshot())
                .with("transaction", after.transaction())
                .with("id", after.gameId())
                .with("limit", limit)
                .list(row -> new Entry(row.text("transaction"), row.text("game_id")));
    }
}
