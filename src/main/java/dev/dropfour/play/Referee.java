package dev.dropfour.play;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.dropfour.config.Settings;
import dev.dropfour.engine.computer.Level;
import dev.dropfour.game.Game;
import dev.dropfour.game.Refusal;
import dev.dropfour.game.Refusal.Code;
import dev.dropfour.game.Side;
import dev.dropfour.game.Timekeeping;
import dev.dropfour.identity.Caller;
import dev.dropfour.identity.Secrets;
import dev.dropfour.store.Change;
import dev.dropfour.store.DatabaseClock;
import dev.dropfour.store.EncryptedReply;
import dev.dropfour.store.GameSnapshot;
import dev.dropfour.store.GameStore;
import dev.dropfour.store.IdempotencyKey;
import dev.dropfour.store.SnapshotFormat;
import dev.dropfour.store.StoredReplies;
import jakarta.inject.Singleton;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The one road that every change takes: load, permit, replay, check the version, act, let the computer reply, commit.
 * No lock or connection is held along it. A request that loses the race to commit starts again from the top.
 */
@Singleton
public class Referee {
    private final Games games;
    private final GameStore store;
    private final StoredReplies replies;
    private final RateLimits limits;
    private final Engine engine;
    private final DatabaseClock clock;
    private final boolean anonymousPlay;

    Referee(
            Games games,
            GameStore store,
            StoredReplies replies,
            RateLimits limits,
            Engine engine,
            DatabaseClock clock,
            Settings settings) {
        this.games = games;
        this.store = store;
        this.replies = replies;
        this.limits = limits;
        this.engine = engine;
        this.clock = clock;
        this.anonymousPlay = settings.anonymous();
    }

    public Result create(Caller caller, NewGame request, @Nullable IdempotencyKey once) {
        caller.requireRecognised();
        if (!anonymousPlay && caller.app() == null) {
            throw Refusal.of(
                    Code.UNAUTHORIZED, "Anonymous play is off here. Send an app key as 'Authorization: Bearer <key>'.");
        }
        while (true) {
            Optional<Result> replayed = replay(once);
            if (replayed.isPresent()) {
                return replayed.get();
            }
            limits.chargeNewGame(caller);
            Result draft = request.start(caller, clock.instant());
            Result result = new Result(open(caller, draft.game()), draft.token(), draft.invite());
            if (games.commit(null, new Change(null, result.game(), receipt(once, result)))) {
                return result;
            }
        }
    }

    public Result act(
            Caller caller, String id, Action action, @Nullable Integer version, @Nullable IdempotencyKey once) {
        Game firstSeen = games.load(id);
        for (Game game = firstSeen; ; game = games.load(id)) {
            Supplier<Result> permitted = action.permit(game);
            Optional<Result> replayed = replay(once);
            if (replayed.isPresent()) {
                return replayed.get();
            }
            requireFresh(game, version, action.oldestFreshVersion(game));
            if (action.isForThisBoard()) {
                requireFresh(game, firstSeen.version(), game.revision().playVersion());
            }
            Result acted = permitted.get();
            if (action instanceof Actions.Rematch
                    && game.rematchId() != null
                    && games.find(game.rematchId()).isEmpty()) {
                acted = new Result(game.followedBy(Secrets.newId()), null, null);
            }
            if (acted.game().computerToMove() != null && Timekeeping.isShortOfTime(game, clock.instant())) {
                store.markMovePending(game);
            }
            Game updated = acted.game().equals(game)
                    ? null
                    : withComputersMove(caller, acted.game()).asSuccessorOf(game, clock.instant());
            Game present = requireNonNullElse(updated, game);
            Game created = null;
            if (action instanceof Actions.Rematch) {
                if (updated != null) {
                    limits.chargeNewGame(caller);
                }
                created = updated == null ? null : open(caller, updated.rematch(Secrets.newSeed(), clock.instant()));
                present = created != null ? created : games.load(requireNonNull(game.rematchId()));
            }
            Result result = new Result(present, acted.token(), null);
            if (games.commit(game, new Change(updated, created, receipt(once, result)))) {
                return result;
            }
        }
    }

    public void delete(String id, Actor actor, @Nullable Integer version) {
        Game game;
        do {
            game = games.load(id);
            actor.requirePartIn(game);
            if (!actor.caller().seatsIn(game).equals(game.lineup().seats(Side::isPerson))) {
                throw Refusal.of(
                        Code.FORBIDDEN,
                        "The game is also the other player's, so you cannot delete it. You can resign.");
            }
            requireFresh(game, version, game.version());
        } while (!games.erase(game));
    }

    private Game open(Caller caller, Game game) {
        return withComputersMove(caller, game).asFirstVersion(clock.instant());
    }

    private Game withComputersMove(Caller caller, Game game) {
        Level level = game.computerToMove();
        return level == null
                ? game
                : game.drop(
                        game.position().turn(),
                        engine.move(caller, level, game.position(), game.terms().seed()));
    }

    private Optional<Result> replay(@Nullable IdempotencyKey once) {
        if (once == null) {
            return Optional.empty();
        }
        return replies.find(once)
                .map(SnapshotFormat::read)
                .flatMap(snapshot -> store.find(snapshot.id())
                        .join()
                        .map(later -> new Result(snapshot.restore(later), snapshot.token(), snapshot.invite())));
    }

    private @Nullable EncryptedReply receipt(@Nullable IdempotencyKey once, Result result) {
        return once == null
                ? null
                : replies.encrypt(
                        once,
                        result.game().id(),
                        SnapshotFormat.write(GameSnapshot.of(result.game(), result.token(), result.invite())));
    }

    private static void requireFresh(Game game, @Nullable Integer seen, int oldestFresh) {
        if (seen != null && (seen < oldestFresh || seen > game.version())) {
            throw Refusal.conflict(
                    Code.STALE_VERSION,
                    game,
                    "The game is at version %d, not %d. Redraw it from 'game', and ask again if you still mean to."
                            .formatted(game.version(), seen));
        }
    }
}
