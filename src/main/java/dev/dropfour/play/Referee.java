package dev.dropfour.play;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.dropfour.computer.Level;
import dev.dropfour.game.Game;
import dev.dropfour.game.Refusal;
import dev.dropfour.game.Refusal.Code;
import dev.dropfour.game.Side;
import dev.dropfour.store.Change;
import dev.dropfour.store.DatabaseClock;
import dev.dropfour.store.Receipt;
import dev.dropfour.store.ReceiptStore;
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
    private final ReceiptStore receipts;
    private final Engine engine;
    private final DatabaseClock clock;
    private final boolean anonymousPlay;

    Referee(Games games, ReceiptStore receipts, Engine engine, DatabaseClock clock, Settings settings) {
        this.games = games;
        this.receipts = receipts;
        this.engine = engine;
        this.clock = clock;
        this.anonymousPlay = settings.anonymous();
    }

    public Result create(Caller caller, NewGame request, @Nullable Once once) {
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
            Result draft = request.start(caller, clock.instant());
            Result result = new Result(open(draft.game()), draft.token(), draft.invite());
            if (games.commit(null, new Change(null, result.game(), receipt(once, result)))) {
                return result;
            }
        }
    }

    public Result act(String id, Action action, @Nullable Integer version, @Nullable Once once) {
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
            Game updated = acted.game().equals(game)
                    ? null
                    : withComputersMove(acted.game()).asSuccessorOf(game, clock.instant());
            Game present = requireNonNullElse(updated, game);
            Game created = null;
            if (action instanceof Actions.Rematch) {
                created = updated == null ? null : open(updated.rematch(Secrets.newSeed(), clock.instant()));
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

    private Game open(Game game) {
        return withComputersMove(game).asFirstVersion(clock.instant());
    }

    private Game withComputersMove(Game game) {
        Level level = game.computerToMove();
        return level == null
                ? game
                : game.drop(
                        game.position().turn(),
                        engine.move(level, game.position(), game.terms().seed()));
    }

    private Optional<Result> replay(@Nullable Once once) {
        if (once == null) {
            return Optional.empty();
        }
        return receipts.find(once.secret()).map(receipt -> {
            if (!receipt.request().equals(once.request())) {
                throw Refusal.of(
                        Code.IDEMPOTENCY_KEY_REUSED,
                        "This Idempotency-Key was used for another path or body. Use a new key for a new request.");
            }
            return new Result(receipt.game(), receipt.token(), receipt.invite());
        });
    }

    private static @Nullable Receipt receipt(@Nullable Once once, Result result) {
        return once == null
                ? null
                : new Receipt(once.secret(), once.request(), result.game(), result.token(), result.invite());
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
