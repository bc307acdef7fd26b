package dev.dropfour.games;

import dev.dropfour.config.Settings;
import dev.dropfour.db.DatabaseClock;
import dev.dropfour.errors.Refusal;
import dev.dropfour.game.Game;
import dev.dropfour.game.Occupant;
import dev.dropfour.game.RuleViolation;
import dev.dropfour.game.Transition;
import dev.dropfour.games.storage.Commit;
import dev.dropfour.games.storage.GameStore;
import dev.dropfour.idempotency.IdempotencyKey;
import dev.dropfour.identity.Caller;
import dev.dropfour.limits.RateLimits;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The one way that a request changes a game: load, authorise, check the version, apply, let the computer reply, commit. No lock
 * or connection is held meanwhile. A request that loses the race to commit starts again.
 */
@Singleton
public class Referee {
    private final Games games;
    private final GameStore store;
    private final GameReplays replays;
    private final ComputerReplies computers;
    private final RateLimits limits;
    private final DatabaseClock clock;
    private final boolean anonymousPlay;

    Referee(
            Games games,
            GameStore store,
            GameReplays replays,
            ComputerReplies computers,
            RateLimits limits,
            DatabaseClock clock,
            Settings settings) {
        this.games = games;
        this.store = store;
        this.replays = replays;
        this.computers = computers;
        this.limits = limits;
        this.clock = clock;
        this.anonymousPlay = settings.anonymous();
    }

    public GameResult create(Caller caller, NewGame request, @Nullable IdempotencyKey key) {
        caller.requireRecognised();
        if (!anonymousPlay && caller.app() == null) {
            throw Refusal.of(
                    Refusal.Code.UNAUTHORIZED,
                    "Anonymous play is off here. Send an app key as 'Authorization: Bearer <key>'.");
        }
        IssuedSecrets issued = request.secretsFor(caller);
        Optional<GameResult> result = Optional.empty();
        while (result.isEmpty()) {
            result = commit(caller, List.of(request.create(caller, issued)), issued, key);
        }
        return result.get();
    }

    /** {@code version} is the one that the caller last saw, if they say. */
    public GameResult act(String id, Action action, @Nullable Integer version, @Nullable IdempotencyKey key) {
        Game firstLoaded = games.load(id);
        for (Game game = firstLoaded; ; game = games.load(id)) {
            action.authorise(game);
            try {
                requireFresh(game, version, action.staleness() == Action.Staleness.PLAY_OR_RACE);
                if (action.staleness() != Action.Staleness.ANY_CHANGE) {
                    requireFresh(game, firstLoaded.version(), true);
                }
                Optional<GameResult> result = commit(action.caller(), action.apply(game), action.issued(), key);
                if (result.isPresent()) {
                    return result.get();
                }
            } catch (RuleViolation violation) {
                // What is in the way may be this request's own first try.
                return replays.find(key).orElseThrow(() -> violation);
            }
        }
    }

    public void delete(String id, Actor actor, @Nullable Integer version) {
        Game game;
        do {
            game = games.load(id);
            actor.requirePartIn(game);
            if (!actor.caller().seatsIn(game).equals(game.lineup().seats(Occupant::isPerson))) {
                throw Refusal.of(
                        Refusal.Code.FORBIDDEN,
                        "The game is also the other player's, so you cannot delete it. You can resign.");
            }
            requireFresh(game, version, false);
        } while (!store.delete(game));
    }

    /**
     * Gives the result, or that of an earlier request with the same key, or nothing if another request changed the game first.
     * Repeats are rare, so the key is looked up only before a computer has to think, or when the request would fail.
     */
    private Optional<GameResult> commit(
            Caller caller, List<Transition> transitions, IssuedSecrets issued, @Nullable IdempotencyKey key) {
        if (last(transitions).game().computerToMove() != null) {
            Optional<GameResult> replayed = replays.find(key);
            if (replayed.isPresent()) {
                return replayed;
            }
        }
        try {
            transitions.stream().filter(Transition::createsGame).forEach(created -> limits.chargeNewGame(caller));
        } catch (Refusal overLimit) {
            return Optional.of(replays.find(key).orElseThrow(() -> overLimit));
        }
        List<Transition> complete = transitions.stream()
                .map(transition -> computers.addTo(transition, caller).versioned(clock.instant()))
                .toList();
        GameResult result = new GameResult(last(complete).game(), issued);
        return store.save(Commit.of(complete, replays.toStore(key, result))) ? Optional.of(result) : replays.find(key);
    }

    private static Transition last(List<Transition> transitions) {
        return transitions.get(transitions.size() - 1);
    }

    private static void requireFresh(Game game, @Nullable Integer seen, boolean ignoringOffers) {
        int oldestFresh = ignoringOffers ? game.revision().playVersion() : game.version();
        if (seen != null && (seen < oldestFresh || seen > game.version())) {
            throw game.violation(
                    RuleViolation.Kind.STALE_VERSION,
                    "The game is at version %d, not %d. Redraw it from 'game', and ask again if you still mean to."
                            .formatted(game.version(), seen));
        }
    }
}
