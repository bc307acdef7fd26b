package dev.dropfour.matchmaking;

import dev.dropfour.db.DatabaseClock;
import dev.dropfour.errors.Refusal;
import dev.dropfour.game.Game;
import dev.dropfour.game.Occupant;
import dev.dropfour.game.Status;
import dev.dropfour.game.Transition;
import dev.dropfour.games.Committer;
import dev.dropfour.games.GameResult;
import dev.dropfour.games.Games;
import dev.dropfour.games.IssuedSecrets;
import dev.dropfour.games.Referee;
import dev.dropfour.games.storage.GameRepository;
import dev.dropfour.idempotency.IdempotencyKey;
import dev.dropfour.identity.Caller;
import dev.dropfour.identity.Secrets;
import dev.dropfour.ratings.Ladders;
import dev.dropfour.rules.Seat;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Seats a player in the game that waits for what they want, or makes them one. The database allows one waiting game in each queue,
 * so of two who make one at the same moment, the second starts again and joins the first.
 */
@Singleton
public class Matchmaker {
    private final Games games;
    private final GameRepository repository;
    private final Referee referee;
    private final Committer committer;
    private final DatabaseClock clock;

    /** Requests for one queue would only lose races to one another. */
    private final SerialWork turns = new SerialWork(
            Duration.ofSeconds(15), "Too many are asking for this match just now. Try again in a moment.");

    Matchmaker(Games games, GameRepository repository, Referee referee, Committer committer, DatabaseClock clock) {
        this.games = games;
        this.repository = repository;
        this.referee = referee;
        this.committer = committer;
        this.clock = clock;
    }

    public Uni<GameResult> match(Caller caller, Seek seek, @Nullable IdempotencyKey key) {
        String app = caller.requireAppOrItsPlayer();
        referee.requireMayCreate(caller);
        if (caller instanceof Caller.App && seek.player() == null) {
            throw Refusal.invalid("player", "'player' is missing. An app names the player who wants a match.");
        }
        if (caller instanceof Caller.Player) {
            requireOpenToAll(seek);
        }
        return Uni.createFrom().completionStage(turns.submit(seek.queueIn(app), () -> pair(caller, app, seek, key)));
    }

    /** Friends who could choose one another could trade wins. */
    private static void requireOpenToAll(Seek seek) {
        String ladder = seek.rules().ladder();
        if (ladder != null && seek.pool() != null) {
            throw Refusal.invalid(
                    "pool", "With a player token, a rated match is open to all. Leave out 'pool' or 'rated'.");
        }
        if (ladder != null && !ladder.equals(Ladders.usualFor(seek.variant()))) {
            throw Refusal.invalid("ladder", "Only an app may name a ladder. Leave it out for this board's own.");
        }
    }

    private GameResult pair(Caller caller, String app, Seek seek, @Nullable IdempotencyKey key) {
        Occupant seeker = caller instanceof Caller.Player player
                ? games.asOccupant(player, seek.name())
                : Occupant.person(seek.name(), seek.player());
        Optional<GameResult> result = Optional.empty();
        while (result.isEmpty()) {
            Transition transition = repository
                    .waitingIn(seek.queueIn(app))
                    .flatMap(games::current)
                    .filter(game -> game.status() == Status.WAITING)
                    .map(waiting -> join(waiting, seeker))
                    .orElseGet(() -> seek.waitingGame(app, seeker));
            result = committer.commit(caller, List.of(transition), clock.instant(), IssuedSecrets.NONE, key);
        }
        return result.get();
    }

    private static Transition join(Game waiting, Occupant seeker) {
        boolean own =
                Objects.equals(seeker.player(), waiting.lineup().at(Seat.RED).player());
        return own
                ? Transition.none(waiting)
                : waiting.join(seeker, Secrets.newSeed() % 2 == 0 ? Seat.RED : Seat.YELLOW);
    }
}
