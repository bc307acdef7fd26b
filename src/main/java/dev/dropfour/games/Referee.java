package dev.dropfour.games;

import dev.dropfour.config.Settings;
import dev.dropfour.db.DatabaseClock;
import dev.dropfour.errors.Refusal;
import dev.dropfour.game.Game;
import dev.dropfour.game.Occupant;
import dev.dropfour.game.RuleViolation;
import dev.dropfour.games.storage.GameWriter;
import dev.dropfour.idempotency.IdempotencyKey;
import dev.dropfour.identity.AppKeys;
import dev.dropfour.identity.Caller;
import dev.dropfour.rules.Seat;
import dev.dropfour.rules.Variant;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The one way that a request changes a game: load, authorise, check the version, apply, commit. No lock or connection is held
 * meanwhile. A request that loses the race to commit starts again.
 */
@Singleton
public class Referee {
    private final Games games;
    private final GameWriter writer;
    private final Committer committer;
    private final GameReplays replays;
    private final DatabaseClock clock;
    private final AppKeys apps;
    private final boolean anonymousPlay;

    Referee(
            Games games,
            GameWriter writer,
            Committer committer,
            GameReplays replays,
            DatabaseClock clock,
            AppKeys apps,
            Settings settings) {
        this.games = games;
        this.writer = writer;
        this.committer = committer;
        this.replays = replays;
        this.clock = clock;
        this.apps = apps;
        this.anonymousPlay = settings.anonymous();
    }

    public GameResult create(Caller caller, NewGame asked, @Nullable IdempotencyKey key) {
        requireMayCreate(caller);
        NewGame request = asked;
        if (caller instanceof Caller.Player player) {
            Seat seat = asked.seatOfMaker();
            request = asked.with(
                    seat, games.asOccupant(player, asked.occupants().at(seat).name()));
        }
        IssuedSecrets issued = request.secretsFor(caller);
        Optional<GameResult> result = Optional.empty();
        while (result.isEmpty()) {
            result = committer.commit(caller, List.of(request.create(caller, issued)), clock.instant(), issued, key);
        }
        return result.get();
    }

    /** With anonymous play off, only apps and their players may. */
    public void requireMayCreate(Caller caller) {
        caller.requireRecognised();
        boolean ofAnApp = caller instanceof Caller.Player player
                ? apps.hasApp(player.account().app())
                : caller.app() != null;
        if (!anonymousPlay && !ofAnApp) {
            // A phone would discard its player token on a 401.
            throw Refusal.of(
                    caller instanceof Caller.Player ? Refusal.Code.FORBIDDEN : Refusal.Code.UNAUTHORIZED,
                    "Anonymous play is off here. Send an app key as 'Authorization: Bearer <key>'.");
        }
    }

    /** {@code version} is the one that the caller last saw, if they say. */
    public GameResult act(String id, Action action, @Nullable Integer version, @Nullable IdempotencyKey key) {
        Optional<Game> found = games.current(id);
        action.requireFit(found.map(Game::variant).orElse(Variant.STANDARD));
        Game firstLoaded = found.orElseThrow(Games::notFound);
        Instant actedAt = clock.instant();
        for (Game game = firstLoaded; ; game = games.load(id)) {
            try {
                Action.Effect effect = action.authorise(game);
                requireFresh(game, version, action.staleness() == Action.Staleness.PLAY_OR_RACE);
                if (action.staleness() != Action.Staleness.ANY_CHANGE) {
                    requireFresh(game, firstLoaded.version(), true);
                }
                Optional<GameResult> result =
                        committer.commit(action.caller(), effect.apply(), actedAt, action.issued(game), key);
                if (result.isPresent()) {
                    return result.get();
                }
            } catch (RuleViolation violation) {
                // What is in the way may be this request's own first try.
                return replays.find(key).orElseThrow(() -> violation);
            } catch (Refusal refusal) {
                // The first try may have named a player who had a seat then.
                return replays.find(game.lineup().hasErasedSeat() ? key : null).orElseThrow(() -> refusal);
            }
        }
    }

    public void delete(String id, Actor actor, @Nullable Integer version) {
        Game game;
        do {
            game = games.load(id);
            actor.requirePartIn(game);
            if (actor.caller() instanceof Caller.Player) {
                throw Refusal.of(
                        Refusal.Code.FORBIDDEN,
                        "A player cannot delete a game. You can resign, or erase your account.");
            }
            if (!actor.caller().seatsIn(game).containsAll(game.lineup().seats(Occupant::isPerson))) {
                throw Refusal.of(
                        Refusal.Code.FORBIDDEN,
                        "The game is also the other player's, so you cannot delete it. You can resign.");
            }
            requireFresh(game, version, false);
        } while (!writer.delete(game));
    }

    private static void requireFresh(Game game, @Nullable Integer seen, boolean ignoringOffers) {
        int oldestFresh =
                ignoringOffers ? game.revision().playVersion() : game.revision().offerVersion();
        if (seen != null && (seen < oldestFresh || seen > game.version())) {
            throw game.violation(
                    RuleViolation.Kind.STALE_VERSION,
                    "The game is at version %s, not %s. Redraw it from 'game', and ask again if you still mean to."
                            .formatted(game.version(), seen));
        }
    }
}
