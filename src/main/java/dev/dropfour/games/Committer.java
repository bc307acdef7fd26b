package dev.dropfour.games;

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
import org.jspecify.annotations.Nullable;

/** Completes what a request has decided with the computer's reply and the time, and stores it with the reply to any repeat. */
@Singleton
public class Committer {
    private final GameWriter writer;
    private final GameReplays replays;
    private final ComputerReplies computers;
    private final RateLimits limits;
    private final DatabaseClock clock;

    Committer(
            GameWriter writer, GameReplays replays, ComputerReplies computers, RateLimits limits, DatabaseClock clock) {
        this.writer = writer;
        this.replays = replays;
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
            Optional<GameResult> replayed = replays.find(key);
            if (replayed.isPresent()) {
                return replayed;
            }
        }
        if (transitions.stream().noneMatch(Transition::createsGame)) {
            return save(caller, transitions, actedAt, issued, key).or(() -> replays.find(key));
        }
        try {
            limits.chargeNewGame(caller);
        } catch (Refusal overLimit) {
            return Optional.of(replays.find(key).orElseThrow(() -> overLimit));
        }
        Optional<GameResult> saved = Optional.empty();
        try {
            saved = save(caller, transitions, actedAt, issued, key);
        } finally {
            if (saved.isEmpty()) {
                limits.refundNewGame(caller);
            }
        }
        return saved.or(() -> replays.find(key));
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
        Commit commit = new Commit(complete, game -> replays.toStore(key, new GameResult(game, issued)), seated, null);
        return writer.save(commit).map(game -> new GameResult(game, issued));
    }

    private static boolean seatsSomeone(Transition transition) {
        return transition.createsGame() || transition.has(GameEvent.Joined.class);
    }
}
