package dev.dropfour.games;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.dropfour.db.DatabaseClock;
import dev.dropfour.errors.Refusal;
import dev.dropfour.game.GameEvent;
import dev.dropfour.game.Transition;
import dev.dropfour.games.storage.Commit;
import dev.dropfour.games.storage.GameWriter;
import dev.dropfour.idempotency.IdempotencyKey;
import dev.dropfour.identity.Account;
import dev.dropfour.identity.Caller;
import dev.dropfour.limits.RateLimits;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Completes what a request has decided with the computer's reply and the time, and stores it with the reply to any repeat. */
@Singleton
public class Committer {
    private final GameWriter writer;
    private final StoredResults stored;
    private final ComputerReplies computers;
    private final RateLimits limits;
    private final DatabaseClock clock;

    Committer(
            GameWriter writer,
            StoredResults stored,
            ComputerReplies computers,
            RateLimits limits,
            DatabaseClock clock) {
        this.writer = writer;
        this.stored = stored;
        this.computers = computers;
        this.limits = limits;
        this.clock = clock;
    }

    /**
     * Gives the result, or that of an earlier request with the same key, or nothing if another request changed the game first.
     * Repeats are rare, so the key is looked up only before a computer has to think, or when the request would fail.
     *
     * @param actedAt when the request came, up to which the caller's clock ran
     */
    public Optional<GameResult> commit(
            Caller caller,
            List<Transition> transitions,
            Instant actedAt,
            IssuedSecrets issued,
            @Nullable IdempotencyKey key) {
        if (transitions.get(transitions.size() - 1).game().computerToMove() != null) {
            Optional<GameResult> earlier = stored.find(key);
            if (earlier.isPresent()) {
                return earlier;
            }
        }
        if (transitions.stream().noneMatch(Transition::createsGame)) {
            return save(caller, transitions, actedAt, issued, key).or(() -> stored.find(key));
        }
        try {
            limits.chargeNewGame(caller);
        } catch (Refusal overLimit) {
            return Optional.of(stored.find(key).orElseThrow(() -> overLimit));
        }
        Optional<GameResult> saved = Optional.empty();
        try {
            saved = save(caller, transitions, actedAt, issued, key);
        } finally {
            if (saved.isEmpty()) {
                limits.refundNewGame(caller);
            }
        }
        return saved.or(() -> stored.find(key));
    }

    /** The same for a move that needs no thought and no transaction, without blocking. If it gives nothing, nothing is stored. */
    CompletableFuture<Optional<GameResult>> commitAtOnce(Transition move, Instant now, @Nullable IdempotencyKey key) {
        if (move.game().computerToMove() != null) {
            return completedFuture(Optional.empty());
        }
        Commit commit =
                new Commit(List.of(move.versioned(now)), game -> stored.toStore(key, GameResult.of(game)), null);
        return writer.share(commit)
                .thenApply(shared -> shared ? Optional.of(GameResult.of(commit.answer())) : Optional.empty());
    }

    private Optional<GameResult> save(
            Caller caller,
            List<Transition> transitions,
            Instant actedAt,
            IssuedSecrets issued,
            @Nullable IdempotencyKey key) {
        List<Transition> complete = transitions.stream()
                .map(transition -> computers.addTo(transition, caller).versioned(actedAt, clock.instant()))
                .toList();
        Account seated =
                caller instanceof Caller.Player player && complete.stream().anyMatch(Committer::seatsSomeone)
                        ? player.account()
                        : null;
        Commit commit = new Commit(complete, game -> stored.toStore(key, new GameResult(game, issued)), seated);
        return writer.save(commit).map(game -> new GameResult(game, issued));
    }

    private static boolean seatsSomeone(Transition transition) {
        return transition.createsGame() || transition.has(GameEvent.Joined.class);
    }
}
