package dev.dropfour.webhooks;

import static io.quarkus.scheduler.Scheduled.ConcurrentExecution.SKIP;

import dev.dropfour.db.BackgroundWork;
import dev.dropfour.db.Database;
import io.quarkus.scheduler.Scheduled;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** The table of webhooks that have yet to be delivered. The migration explains its columns. */
@Singleton
public class Outbox {
    record Delivery(String id, String app, String gameId, String body) {}

    /** A delivery that was tried. */
    record Tried(String id, ReceiverAnswer answer) {}

    /** Well beyond the time that a try may take. */
    private static final long CLAIM_SECONDS = WebhookTransport.TIME_LIMIT.toSeconds() * 2;

    private static final String CLAIM = """
            with claimed as (
                update delivery set due_at = now() + interval '%d seconds', tries = tries + 1
                where id = any(array(
                    select id from delivery where app = :app and due_at <= now() order by due_at limit :most for update skip locked))
                returning id, game_id, body)
            select * from claimed
            """.formatted(CLAIM_SECONDS);

    /** The waits are 5 s, then three times the last, up to an hour. Each varies a little, so that they do not fall due together. */
    private static final String SETTLE = """
            with delivered as (
                delete from delivery where id = any(array(select id from delivery where id = any(:delivered) for update skip locked))),
            postponed as (
                update delivery set due_at = now() + least(3600, 5 * 3 ^ least(tries - 1, 7)) * (0.9 + random() / 5) * interval '1 second'
                where id = any(array(select id from delivery where id = any(:failed) for update skip locked))),
            noted as (
                insert into webhook_status as old (app, last_success_at, last_failure_at, last_failure)
                values (:app, case when cardinality(:delivered) > 0 then now() end, case when :failure <> '' then now() end, nullif(:failure, ''))
                on conflict (app) do update set last_success_at = greatest(excluded.last_success_at, old.last_success_at),
                    last_failure_at = coalesce(excluded.last_failure_at, old.last_failure_at),
                    last_failure = coalesce(excluded.last_failure, old.last_failure))
            select 1
            """;

    private static final String GIVE_UP = """
            with expired as (
                delete from delivery where id = any(array(
                    select id from delivery where created_at < now() - interval '1 day' limit :most for update skip locked))
                returning app),
            counted as (
                insert into webhook_status as old (app, failed) select app, count(*) from expired group by app order by app
                on conflict (app) do update set failed = old.failed + excluded.failed)
            select count(*) from expired
            """;

    private final Database database;
    private final BackgroundWork background;

    Outbox(Database database, BackgroundWork background) {
        this.database = database;
        this.background = background;
    }

    public void dropAllOf(List<String> gameIds) {
        database.execute(
                "delete from delivery where game_id = any(:ids)", Map.of("ids", gameIds.toArray(String[]::new)));
    }

    /** In the caller's transaction. */
    void add(List<Delivery> deliveries) {
        database.execute(
                "insert into delivery (id, app, game_id, body) select * from unnest(:ids, :apps, :games, :bodies)",
                Map.of(
                        "ids", column(deliveries, Delivery::id),
                        "apps", column(deliveries, Delivery::app),
                        "games", column(deliveries, Delivery::gameId),
                        "bodies", column(deliveries, Delivery::body)));
    }

    /** Takes some of an app's deliveries that are due. Unless they are settled, any replica takes them again after a while. */
    List<Delivery> claim(String app, int most) {
        return database.<Object[]>select(CLAIM, Map.of("app", app, "most", most)).stream()
                .map(row -> new Delivery((String) row[0], app, (String) row[1], (String) row[2]))
                .toList();
    }

    void settle(String app, List<Tried> tries) {
        List<Tried> delivered =
                tries.stream().filter(tried -> tried.answer().isSuccess()).toList();
        List<Tried> failed =
                tries.stream().filter(tried -> !tried.answer().isSuccess()).toList();
        database.select(
                SETTLE,
                Map.of(
                        "app",
                        app,
                        "delivered",
                        column(delivered, Tried::id),
                        "failed",
                        column(failed, Tried::id),
                        "failure",
                        failed.isEmpty()
                                ? ""
                                : failed.get(failed.size() - 1).answer().summary()));
    }

    WebhookStatus status(String app) {
        Object[] row = database.<Object[]>select("""
                select (select count(*) from delivery where app = :app), coalesce(failed, 0), last_success_at, last_failure_at, last_failure
                from (select) as always left join webhook_status on app = :app
                """, Map.of("app", app)).get(0);
        return new WebhookStatus((Long) row[0], (Long) row[1], (Instant) row[2], (Instant) row[3], (String) row[4]);
    }

    /** Whether or not the app still has a webhook, and however far behind its receiver is. */
    @Scheduled(
            every = "10s",
            delayed = "5s",
            concurrentExecution = SKIP,
            skipExecutionIf = Scheduled.ApplicationNotRunning.class)
    void giveUpAfterADay() {
        background.inBatches(
                "Giving up old webhooks",
                () -> database.<Long>select(GIVE_UP, Map.of("most", BackgroundWork.BATCH))
                        .get(0)
                        .intValue());
    }

    private static <T> String[] column(List<T> rows, Function<T, String> value) {
        return rows.stream().map(value).toArray(String[]::new);
    }
}
