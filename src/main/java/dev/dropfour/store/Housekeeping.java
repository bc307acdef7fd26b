package dev.dropfour.store;

import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.List;
import java.util.Map;

/** The queries behind the work that time brings. Each handles a bounded number of rows and waits for no locked game. */
@Singleton
public class Housekeeping {
    /** How many rows one call changes, so that no statement runs long. */
    public static final int BATCH = 500;

    /** So many that the games which cannot be ended just now hide no others. */
    public static final int MOST_OVERDUE = 20_000;

    private final Database database;

    Housekeeping(Database database) {
        this.database = database;
    }

    /** The ids of unfinished games whose deadline has come, or that have not changed since {@code idleSince}. */
    public List<String> overdue(Instant now, Instant idleSince) {
        return database.select("""
                (select id from game where deadline <= :now order by deadline limit :most)
                union
                (select id from game where end_reason is null and updated_hour <= :idle and updated_at <= :idle
                    order by updated_hour limit :most)
                """, Map.of("now", now, "idle", idleSince, "most", MOST_OVERDUE));
    }

    public int eraseExpiredReplies() {
        return erase("receipt", StoredReplies.EXPIRED + " order by created_at", Map.of());
    }

    public int eraseGamesFinishedBefore(Instant cutoff) {
        return erase(
                "game",
                "end_reason is not null and updated_hour <= :cutoff and updated_at <= :cutoff order by updated_hour",
                Map.of("cutoff", cutoff));
    }

    /** Adds pending changes to the players' totals, and says how many it took. */
    public int addUpScores() {
        long taken = database.<Long>select("""
                with taken as (
                    delete from score_change
                    where ctid = any(array(select ctid from score_change limit :most for update skip locked)) returning *),
                added as (
                    insert into score
                    select app, player, sum(wins), sum(losses), sum(draws) from taken group by app, player order by app, player
                    on conflict (app, player) do update set wins = score.wins + excluded.wins,
                        losses = score.losses + excluded.losses, draws = score.draws + excluded.draws)
                select count(*) from taken
                """, Map.of("most", 10 * BATCH)).get(0);
        if (taken > 0) {
            // A player whose games are all gone leaves no trace.
            database.execute("""
                    delete from score where (app, player) in (
                        select app, player from score where wins = 0 and losses = 0 and draws = 0 for update skip locked)
                    """, Map.of());
        }
        return (int) taken;
    }

    private int erase(String table, String condition, Map<String, Object> parameters) {
        return database.execute(
                "delete from %s where id = any(array(select id from %<s where %s limit %d for update skip locked))"
                        .formatted(table, condition, BATCH),
                parameters);
    }
}
