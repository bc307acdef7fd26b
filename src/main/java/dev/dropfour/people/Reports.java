package dev.dropfour.people;

import dev.dropfour.db.Database;
import dev.dropfour.db.DatabaseClock;
import dev.dropfour.db.Page;
import dev.dropfour.db.Sql;
import dev.dropfour.errors.Refusal;
import dev.dropfour.games.Games;
import dev.dropfour.games.Seating;
import dev.dropfour.idempotency.IdempotencyKey;
import dev.dropfour.idempotency.Repeats;
import dev.dropfour.identity.Account;
import dev.dropfour.identity.Accounts;
import dev.dropfour.identity.Caller;
import dev.dropfour.identity.PersonalData;
import dev.dropfour.identity.Secrets;
import dev.dropfour.webhooks.OtherWebhooks;
import dev.dropfour.webhooks.WebhookType;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The reports that an app has yet to close. Erasing either player removes one. */
@Singleton
public class Reports implements PersonalData {
    private static final int MOST_OPEN = 20;

    private final Accounts accounts;
    private final Seating seating;
    private final Games games;
    private final OtherWebhooks webhooks;
    private final Repeats repeats;
    private final Database database;
    private final DatabaseClock clock;

    Reports(
            Accounts accounts,
            Seating seating,
            Games games,
            OtherWebhooks webhooks,
            Repeats repeats,
            Database database,
            DatabaseClock clock) {
        this.accounts = accounts;
        this.seating = seating;
        this.games = games;
        this.webhooks = webhooks;
        this.repeats = repeats;
        this.database = database;
        this.clock = clock;
    }

    /** Gives the report's id. */
    public String make(Caller.Player caller, String handle, Report.Complaint complaint, @Nullable IdempotencyKey key) {
        String gameId = complaint.gameId();
        boolean gameFits = gameId == null
                || games.current(gameId).filter(caller::belongsWith).isPresent();
        Instant now = clock.instant();
        return repeats.once(key, () -> {
            Account reporter = accounts.lock(caller.account());
            Account reported = accounts.withHandle(reporter.app(), handle)
                    .flatMap(accounts::holdIfPresent)
                    .orElseThrow(Accounts::notFound);
            if (reported.number() == reporter.number()) {
                throw Refusal.invalid("handle", "That is your own handle. Send that of the player to report.");
            }
            if (!gameFits) {
                throw Games.notFound();
            }
            Report report = new Report(
                    Secrets.newId(), reported.id(), seating.of(reported, null).name(), reporter.id(), complaint, now);
            insert(report, reporter, reported);
            webhooks.send(
                    reporter.app(), WebhookType.PLAYER_REPORTED, now, report, List.of(reporter.id(), reported.id()));
            return report.id();
        });
    }

    public Page<Report> newestFirst(String app, int limit, @Nullable String cursor) {
        Sql query = database.sql("""
                select *, (select id from player where number = reported) as player, (select id from player where number = reporter) as by
                from report where app = :app and number < :before order by number desc limit :limit
                """).with("app", app);
        return Page.newestFirst(
                query,
                limit,
                cursor,
                row -> new Report(
                        row.text("id"),
                        row.text("player"),
                        row.textOrNull("name"),
                        row.text("by"),
                        new Report.Complaint(
                                Report.Ground.valueOf(row.text("reason")),
                                row.textOrNull("text"),
                                row.textOrNull("game_id")),
                        row.time("created_at")));
    }

    public void close(String app, String id) {
        if (Secrets.isId(id)) {
            database.sql("delete from report where app = :app and id = :id")
                    .with("app", app)
                    .with("id", id)
                    .execute();
        }
    }

    @Override
    public List<String> tables() {
        return List.of("report");
    }

    /** The text and the game of a report about the player could show who made it. */
    @Override
    public Map<String, String> exported() {
        return Map.of(
                "reports",
                """
                select id, (select handle from player where number = reported) as handle, lower(reason) as reason, text,
                    game_id as "gameId", created_at as "createdAt"
                from report where reporter = %s order by number
                """.formatted(Accounts.NUMBER),
                "reported",
                "select name, lower(reason) as reason from report where reported = " + Accounts.NUMBER
                        + " order by number limit 1000");
    }

    private void insert(Report report, Account reporter, Account reported) {
        int inserted = database.sql("""
                insert into report (id, app, reporter, reported, name, reason, text, game_id, created_at)
                select :id, :app, :reporter, :reported, :name, :reason, :text, :game, :now
                where (select count(*) from report where reporter = :reporter) < :most
                """)
                .with("id", report.id())
                .with("app", reporter.app())
                .with("reporter", reporter.number())
                .with("reported", reported.number())
                .with("name", report.name())
                .with("reason", report.complaint().reason().name())
                .with("text", report.complaint().text())
                .with("game", report.complaint().gameId())
                .with("now", report.createdAt())
                .with("most", MOST_OPEN)
                .execute();
        if (inserted == 0) {
            throw Refusal.of(
                    Refusal.Code.LIMIT_REACHED,
                    "You have " + MOST_OPEN + " open reports, which is the limit. Wait until some are dealt with.");
        }
    }
}
