package dev.dropfour.people;

import static io.quarkus.scheduler.Scheduled.ConcurrentExecution.SKIP;
import static java.util.Objects.requireNonNull;

import dev.dropfour.db.BackgroundWork;
import dev.dropfour.db.Database;
import dev.dropfour.db.Sql;
import dev.dropfour.errors.Refusal;
import dev.dropfour.game.Game;
import dev.dropfour.game.Occupant;
import dev.dropfour.game.Transition;
import dev.dropfour.games.SeatCheck;
import dev.dropfour.games.Seating;
import dev.dropfour.games.storage.GameStore;
import dev.dropfour.games.storage.Precondition;
import dev.dropfour.identity.Account;
import dev.dropfour.identity.Accounts;
import dev.dropfour.identity.PersonalData;
import dev.dropfour.limits.RateLimits;
import io.quarkus.scheduler.Scheduled;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** Keeps a player from filling another's list with challenges and rematches. */
@Singleton
class Challenges implements SeatCheck, PersonalData {
    private static final int MOST_OPEN = 20;
    private static final int UNACCEPTED_IN_A_ROW = 2;
    private static final Duration PAUSE = Duration.ofMinutes(10);

    private static final String IS_WAITING = "(select status from game where id = challenge.id) = 'WAITING'";

    private static final String IS_FULL = """
            select from challenge where (challenger = :from or challenged = :to) and not rematch and %s
            having count(*) filter (where challenger = :from and challenged = :to) > 0
                or count(*) filter (where challenger = :from) >= %s or count(*) filter (where challenged = :to) >= %<s
            """.formatted(IS_WAITING, MOST_OPEN);

    private static final String LATEST_BETWEEN = """
            select id, challenger from challenge where (challenger, challenged) in ((:from, :to), (:to, :from))
            order by created_at desc limit 20
            """;

    private final Accounts accounts;
    private final Blocks blocks;
    private final GameStore games;
    private final RateLimits limits;
    private final Database database;
    private final BackgroundWork background;

    Challenges(
            Accounts accounts,
            Blocks blocks,
            GameStore games,
            RateLimits limits,
            Database database,
            BackgroundWork background) {
        this.accounts = accounts;
        this.blocks = blocks;
        this.games = games;
        this.limits = limits;
        this.database = database;
        this.background = background;
    }

    @Override
    public Optional<Precondition> of(Account player, Transition transition) {
        Game game = transition.game();
        Game before = transition.before();
        // Before a join, only a challenge has both of its players.
        if (!(before == null ? game : before).lineup().hasTwoPlayers()) {
            return Optional.empty();
        }
        Occupant other = game.lineup().at(game.lineup().seatOf(player.id()).other());
        return Optional.of(() -> {
            if (before == null) {
                admit(player, other, game);
            } else if (database.sql("select from challenge where id = :id")
                    .with("id", game.id())
                    .hasRows()) {
                requireNoBlock(player, other);
            }
            return true;
        });
    }

    private void admit(Account from, Occupant other, Game game) {
        Account to = accounts.named(from.app(), requireNonNull(other.player()))
                .flatMap(accounts::holdIfPresent)
                .orElse(null);
        if (to == null) {
            // One who had a handle has just been erased. Any other is only an id of their app's, with no list.
            if (other.handle() != null) {
                throw Seating.notAvailable();
            }
            return;
        }
        database.lock(List.of("challenges " + from.number(), "challenges " + to.number()));
        requireNoBlock(from, other);
        boolean rematch =
                game.terms().series().game() > 1 || game.terms().origin().asked();
        if (to.banned() || (!rematch && between(from, to, IS_FULL).hasRows())) {
            throw Seating.notAvailable();
        }
        Instant now = game.revision().createdAt();
        if (limits.areOn()) {
            requirePause(from, to, now);
        }
        between(from, to, "insert into challenge values (:id, :from, :to, :rematch, :now)")
                .with("id", game.id())
                .with("rematch", rematch)
                .with("now", now)
                .execute();
    }

    private void requireNoBlock(Account player, Occupant other) {
        if (!blocks.among(player.app(), player.id(), List.of(requireNonNull(other.player())))
                .isEmpty()) {
            throw Seating.notAvailable();
        }
    }

    private void requirePause(Account from, Account to, Instant now) {
        Map<String, Boolean> isOwn = new LinkedHashMap<>();
        between(from, to, LATEST_BETWEEN)
                .list(row -> Map.entry(row.text("id"), row.bigint("challenger") == from.number()))
                .forEach(row -> isOwn.put(row.getKey(), row.getValue()));
        Predicate<Game> own = game -> isOwn.getOrDefault(game.id(), false);
        List<Game> unaccepted = games.findAll(List.copyOf(isOwn.keySet())).stream()
                .takeWhile(game -> !isAccepted(game, own.test(game) ? to : from))
                .filter(own)
                .toList();
        if (unaccepted.size() >= UNACCEPTED_IN_A_ROW) {
            Duration left = Duration.between(
                    now, unaccepted.get(0).revision().createdAt().plus(PAUSE));
            if (!left.isNegative()) {
                throw Refusal.rateLimited(
                        "That player has not accepted your last two games. Wait as long as Retry-After says.", left);
            }
        }
    }

    /** A rematch that starts unasked is accepted by moving in it. */
    private static boolean isAccepted(Game game, Account challenged) {
        boolean unasked =
                game.terms().series().game() > 1 && !game.terms().origin().asked();
        return game.lineup().openSeat() == null
                && (!unasked || game.hasMoved(game.lineup().seatOf(challenged.id())));
    }

    /** They only point to games, which the export has. */
    @Override
    public List<String> tables() {
        return List.of("challenge");
    }

    @Scheduled(every = "10m", delayed = "1m", concurrentExecution = SKIP)
    void forgetOld() {
        background.inBatches(
                "Forgetting challenges",
                background.deletion(
                                "challenge",
                                "created_at < now() - interval '1 day' and (" + IS_WAITING + ") is not true")::execute);
    }

    private Sql between(Account from, Account to, String statement) {
        return database.sql(statement).with("from", from.number()).with("to", to.number());
    }
}
