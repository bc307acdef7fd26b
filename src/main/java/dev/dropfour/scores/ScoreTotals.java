package dev.dropfour.scores;

import static io.quarkus.scheduler.Scheduled.ConcurrentExecution.SKIP;

import dev.dropfour.db.BackgroundWork;
import dev.dropfour.db.Database;
import io.quarkus.scheduler.Scheduled;
import jakarta.inject.Singleton;
import java.util.Map;

/** Adds the changes that games' commits append to the players' totals. The migration that makes both tables explains them. */
@Singleton
public class ScoreTotals {
    private static final String ADD = """
            with taken as (delete from score_change where %s returning *),
            added as (
                insert into score
                select app, player, sum(wins), sum(losses), sum(draws) from taken group by app, player order by app, player
                on conflict (app, player) do update set wins = score.wins + excluded.wins,
                    losses = score.losses + excluded.losses, draws = score.draws + excluded.draws)
            select count(*) from taken
            """;

    private static final String ADD_A_BATCH =
            ADD.formatted("ctid = any(array(select ctid from score_change limit :most for update skip locked))");

    private static final String EMPTY = "wins = 0 and losses = 0 and draws = 0";

    /** A player whose games are all gone leaves no trace. */
    private static final String DROP_EMPTY =
            "delete from score where (app, player) in (select app, player from score where " + EMPTY
                    + " for update skip locked)";

    private final Database database;
    private final BackgroundWork background;

    ScoreTotals(Database database, BackgroundWork background) {
        this.database = database;
        this.background = background;
    }

    /** Does at once, for a player who has been taken out of their games, what would soon be done anyway. */
    public void dropPlayer(String app, String player) {
        String theirs = "app = :app and player = :player";
        Map<String, Object> parameters = Map.of("app", app, "player", player);
        database.select(ADD.formatted(theirs), parameters);
        database.execute("delete from score where " + theirs + " and " + EMPTY, parameters);
    }

    @Scheduled(
            every = "1s",
            delayed = "1s",
            concurrentExecution = SKIP,
            skipExecutionIf = Scheduled.ApplicationNotRunning.class)
    void addPendingChanges() {
        background.inBatches("Adding up scores", () -> {
            long taken = database.<Long>select(ADD_A_BATCH, Map.of("most", 10 * BackgroundWork.BATCH))
                    .get(0);
            if (taken > 0) {
                database.execute(DROP_EMPTY, Map.of());
            }
            return (int) taken;
        });
    }
}
