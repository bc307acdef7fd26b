package dev.dropfour.play;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.supplyAsync;

import dev.dropfour.config.Settings;
import dev.dropfour.game.Game;
import dev.dropfour.game.Refusal;
import dev.dropfour.game.Refusal.Code;
import dev.dropfour.game.Timekeeping;
import dev.dropfour.identity.Caller;
import dev.dropfour.identity.Secrets;
import dev.dropfour.live.Announcer;
import dev.dropfour.store.Change;
import dev.dropfour.store.DatabaseClock;
import dev.dropfour.store.GameStore;
import io.smallrye.mutiny.Uni;
import io.smallrye.mutiny.infrastructure.Infrastructure;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Loads games as they stand now, and commits changes to them. */
@Singleton
public class Games {
    private final GameStore store;
    private final DatabaseClock clock;
    private final Announcer announcer;
    private final PlayMetrics metrics;
    private final Duration idleAfter;

    Games(GameStore store, DatabaseClock clock, Announcer announcer, PlayMetrics metrics, Settings settings) {
        this.store = store;
        this.clock = clock;
        this.announcer = announcer;
        this.metrics = metrics;
        this.idleAfter = settings.idleAfter();
    }

    /** The game, for anyone who knows its id. */
    public Game read(String id, Caller caller) {
        Game game = load(id);
        caller.requireRecognised();
        return game;
    }

    /** The same without blocking. It takes a worker thread only if the game may have a time-out to store. */
    public Uni<Game> readSoon(String id, Caller caller) {
        return Uni.createFrom().completionStage(stored(id).thenCompose(found -> {
            Game game = found.orElseThrow(Games::notFound);
            caller.requireRecognised();
            boolean current = clock.atHand()
                    .filter(now -> Timekeeping.lapse(game, now, idleAfter).equals(game))
                    .isPresent();
            return current ? completedFuture(game) : supplyAsync(() -> load(id), Infrastructure.getDefaultWorkerPool());
        }));
    }

    public static Refusal notFound() {
        return Refusal.of(
                Code.GAME_NOT_FOUND, "There is no game with that id. It may be mistyped, or the game deleted.");
    }

    Game load(String id) {
        return find(id).orElseThrow(Games::notFound);
    }

    /** A time-out that is due is stored first, so nobody sees or acts on a game that should have ended. */
    Optional<Game> find(String id) {
        while (true) {
            Optional<Game> found = stored(id).join();
            if (found.isEmpty()) {
                return found;
            }
            Game stored = found.get();
            Instant now = clock.instant();
            Game lapsed = Timekeeping.lapse(stored, now, idleAfter);
            if (lapsed.equals(stored)) {
                return found;
            }
            Game next = lapsed.asSuccessorOf(stored, now);
            if (commit(stored, new Change(next, null, null))) {
                return Optional.of(next);
            }
        }
    }

    /** Stores the time-outs that are due among these games, passing over any that is locked. Says how many it stored. */
    int endIfOverdue(List<String> ids) {
        Instant now = clock.instant();
        Map<Game, Change> changes = new LinkedHashMap<>();
        for (Game game : store.findAll(ids)) {
            Game lapsed = Timekeeping.lapse(game, now, idleAfter);
            if (!lapsed.equals(game)) {
                changes.put(game, new Change(lapsed.asSuccessorOf(game, now), null, null));
            }
        }
        List<CompletableFuture<Boolean>> saved = changes.entrySet().stream()
                .map(entry -> store.saveUnlessLocked(entry.getValue())
                        .thenApply(stored -> stored && announce(entry.getKey(), entry.getValue())))
                .toList();
        return (int) saved.stream().filter(CompletableFuture::join).count();
    }

    /** Stores and announces the change, or says false if another request came first. */
    boolean commit(@Nullable Game before, Change change) {
        return store.save(change) && announce(before, change);
    }

    private boolean announce(@Nullable Game before, Change change) {
        change.games().forEach(announcer::announce);
        metrics.count(before, change);
        return true;
    }

    boolean erase(Game game) {
        boolean erased = store.delete(game);
        if (erased) {
            announcer.announce(game);
        }
        return erased;
    }

    private CompletableFuture<Optional<Game>> stored(String id) {
        return Secrets.isId(id) ? store.find(id) : completedFuture(Optional.empty());
    }
}
