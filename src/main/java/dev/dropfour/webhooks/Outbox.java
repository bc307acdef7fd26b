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

    /** The time that a try may take, and some more in which to settle it. */
    private static final long CLAIM_SECONDS = WebhookTransport.TIME_LIMIT.toSeconds() + 10;

    private static final String CLAIM = """
            with claimed as (
                update delivery set due_at = now() + interval '%s seconds', tries = tries + 1
                where id = any(array(
                    select id from delivery where app = :app and due_at <= now()
                        and not exists (select from disabled_webhook where app = :app and url_hash = :url)
                    order by due_at limit :most for update skip locked))
                returning id, game_id, body)
            select * from claimed
            """.formatted(CLAIM_SECONDS);

    /**
     * The waits are 5 s, then three times the last, up to an hour. Each varies a little, so that they do not fall due together.
     * A receiver may ask for a longer one, up to six hours, which leaves it several tries in the day.
     */
    private static final String SETTLE = """
            with delivered as (
                delete from delivery where id = any(array(select id from delivery where id = any(:delivered) for update skip locked))),
            postponed as (
                update delivery set due_at = now() + interval '1 second' * greatest(
                    least(3600, 5 * 3 ^ least(tries - 1, 7)) * (0.9 + random() / 5), least(6 * 3600, asked.seconds))
                from unnest(:failed, :waits) as asked (delivery_id, seconds)
                where id = asked.delivery_id and id = any(array(select id from delivery where id = any(:failed) for update skip locked))),
            disabled as (insert into disabled_webhook select :app, :url where :gone on conflict do nothing),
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
    List<Delivery> claim(Endpoint endpoint, int most) {
        String app = endpoint.app();
        return database.<Object[]>select(CLAIM, Map.of("app", app, "url", endpoint.urlHash(), "most", most)).stream()
                .map(row -> new Delivery((String) row[0], app, (String) row[1], (String) row[2]))
                .toList();
    }

    void settle(Endpoint endpoint, List<Tried> tries) {
        List<Tried> delivered =
                tries.stream().filter(tried -> tried.answer().isSuccess()).toList();
        List<Tried> failed =
                tries.stream().filter(tried -> !tried.answer().isSuccess()).toList();
        List<ReceiverAnswer> failures = failed.stream().map(Tried::answer).toList();
        Long[] waits = failures.stream().map(ReceiverAnswer::retryAfterSeconds).toArray(Long[]::new);
        String last = failed.isEmpty() ? "" : failures.get(failed.size() - 1).summary();
        database.select(
                SETTLE,
                Map.of(
                        "app", endpoint.app(),
                        "url", endpoint.urlHash(),
                        "delivered", column(delivered, Tried::id),
                        "failed", column(failed, Tried::id),
                        "waits", waits,
                        "failure", last,
                        "gone", failures.stream().anyMatch(ReceiverAnswer::isGone)));
    }

    void enable(String app) {
        database.execute("delete from disabled_webhook where app = :app", Map.of("app", app));
    }

    WebhookStatus status(Endpoint endpoint) {
        Map<String, Object> values = Map.of("app", endpoint.app(), "url", endpoint.urlHash());
        Object[] row = database.<Object[]>select("""
                select (select count(*) from delivery where app = :app), coalesce(failed, 0),
                    exists (select from disabled_webhook where app = :app and url_hash = :url), last_success_at, last_failure_at, last_failure
                from (select) as always left join webhook_status on app = :app
                """, values).get(0);
        return new WebhookStatus(
                (Long) row[0], (Long) row[1], (Boolean) row[2], (Instant) row[3], (Instant) row[4], (String) row[5]);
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
