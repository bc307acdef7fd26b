package dev.dropfour.games.storage;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.dropfour.db.Database;
import dev.dropfour.db.QueryBatcher;
import dev.dropfour.game.Game;
import dev.dropfour.game.Transition;
import dev.dropfour.idempotency.EncryptedReply;
import dev.dropfour.idempotency.StoredReplies;
import dev.dropfour.identity.Account;
import dev.dropfour.identity.Accounts;
import jakarta.inject.Singleton;
import jakarta.persistence.OptimisticLockException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Stores commits. Each write is conditional on the version that was read, and those that can share a statement do. */
@Singleton
public class GameWriter {
    private final Database database;
    private final GameStore store;
    private final StoredReplies replies;
    private final Accounts accounts;
    private final CommitHooks hooks;
    private final QueryBatcher<GameUpdate.Next, Boolean> plainUpdates;

    /** Apart from the others, which then pay for no transaction. */
    private final QueryBatcher<GameUpdate.Next, Boolean> updatesWithParticipants;

    GameWriter(Database database, GameStore store, StoredReplies replies, Accounts accounts, CommitHooks hooks) {
        this.database = database;
        this.store = store;
        this.replies = replies;
        this.accounts = accounts;
        this.hooks = hooks;
        plainUpdates = new QueryBatcher<>("game-updates", this::update);
        updatesWithParticipants = new QueryBatcher<>("game-transactions", this::updateWithParticipants);
    }

    /**
     * Stores everything, and gives the game to answer with. Or it stores and gives nothing, if another request got to the game, the
     * key or the place in a queue first.
     */
    public Optional<Game> save(Commit commit) {
        return saveInOneStatement(commit) ? Optional.of(commit.answer()) : announced(() -> saveAlone(commit));
    }

    /** Says whether the update was stored, and passes over a game that is locked. Call it for many games before joining any. */
    public CompletableFuture<Boolean> saveUnlessLocked(Transition update) {
        return hooks.needsPreparing(update)
                ? completedFuture(announced(() -> ifUnlocked(update.game().id(), () -> write(Commit.of(update))))
                        .isPresent())
                : share(new GameUpdate.Next(update, null, null));
    }

    /** Erases the game and its stored replies, or says false if it has changed since it was read. */
    public boolean delete(Game game) {
        Map<String, Object> row = Map.of("id", game.id(), "version", game.version());
        boolean deleted = withLock(
                        game.id(),
                        () -> database.execute("delete from game where id = :id and version = :version", row) == 1)
                .orElse(false);
        if (deleted) {
            hooks.afterCommit(listener -> listener.onDelete(game));
        }
        return deleted;
    }

    /** The quick way, for most commits. If it says false, nothing is stored and a transaction can find out why. */
    private boolean saveInOneStatement(Commit commit) {
        if (commit.firstStep() != null || commit.transitions().stream().anyMatch(hooks::needsPreparing)) {
            return false;
        }
        Transition update = commit.update();
        Transition creation = commit.creation();
        if (creation == null) {
            return update != null
                    && share(new GameUpdate.Next(update, commit.reply(), commit.seated()))
                            .join();
        }
        boolean stored =
                update == null && !hooks.takePartIn(creation) && insert(creation, commit.reply(), commit.seated());
        if (stored) {
            announce(creation);
        }
        return stored;
    }

    private CompletableFuture<Boolean> share(GameUpdate.Next next) {
        return (hooks.takePartIn(next.transition()) ? updatesWithParticipants : plainUpdates)
                .submit(next)
                .thenApply(stored -> {
                    if (stored) {
                        announce(next.transition());
                    }
                    return stored;
                });
    }

    private Optional<Game> announced(Supplier<Optional<Commit>> write) {
        Optional<Commit> written;
        try {
            written = write.get();
        } catch (OptimisticLockException lostRace) {
            return Optional.empty();
        }
        written.ifPresent(commit -> commit.changes().forEach(this::announce));
        return written.map(Commit::answer);
    }

    private void announce(Transition transition) {
        hooks.afterCommit(listener -> listener.onCommit(transition));
    }

    private boolean insert(Transition creation, @Nullable EncryptedReply reply, @Nullable Account seated) {
        return database.jdbc(connection -> GameInsert.run(connection, GameRows.of(creation.game()), reply, seated));
    }

    private List<Boolean> update(List<GameUpdate.Next> batch) {
        return database.jdbc(connection -> GameUpdate.run(connection, batch));
    }

    private List<Boolean> updateWithParticipants(List<GameUpdate.Next> batch) {
        return database.transaction(() -> {
            List<Boolean> stored = update(batch);
            hooks.inTransaction(IntStream.range(0, batch.size())
                    .filter(stored::get)
                    .mapToObj(i -> batch.get(i).transition())
                    .toList());
            return stored;
        });
    }

    private Optional<Commit> saveAlone(Commit commit) {
        Transition update = commit.update();
        if (update != null) {
            Game game = update.game();
            return store.isAtVersion(game.id(), game.version() - 1)
                    ? withLock(game.id(), () -> write(commit))
                    : Optional.empty();
        }
        if (commit.creation() != null) {
            return Optional.of(database.transaction(() -> write(commit)));
        }
        // A reply alone also waits for a lock on its game, through the foreign key.
        return commit.reply() == null
                ? Optional.of(commit)
                : withLock(commit.answer().id(), () -> write(commit));
    }

    /**
     * Works in a transaction that holds the game's lock, unless the game is gone. Few requests may wait for a lock, or a stuck row
     * would take the pool.
     */
    private <T> Optional<T> withLock(String id, Supplier<T> work) {
        return ifUnlocked(id, work).or(() -> database.awaitingLock(id, () -> locking(id, "", work)));
    }

    private <T> Optional<T> ifUnlocked(String id, Supplier<T> work) {
        return locking(id, " skip locked", work);
    }

    private <T> Optional<T> locking(String id, String ifLocked, Supplier<T> work) {
        return database.transaction(() ->
                database.select("select id from game where id = :id for update" + ifLocked, Map.of("id", id)).stream()
                        .findAny()
                        .map(locked -> work.get()));
    }

    /** Gives the commit as it was written. */
    private Commit write(Commit unprepared) {
        if (unprepared.firstStep() != null) {
            unprepared.firstStep().run();
        }
        if (unprepared.seated() != null) {
            accounts.hold(unprepared.seated());
        }
        Commit commit = unprepared.map(hooks::prepared);
        Transition update = commit.update();
        if (update != null
                && !update(List.of(new GameUpdate.Next(update, null, null))).get(0)) {
            throw new OptimisticLockException("The game was changed meanwhile");
        }
        Transition creation = commit.creation();
        EncryptedReply reply = commit.reply();
        boolean stored = creation != null ? insert(creation, reply, null) : reply == null || replies.insert(reply);
        if (!stored) {
            throw new OptimisticLockException("The key or the place in the queue was taken meanwhile");
        }
        hooks.inTransaction(commit.changes());
        return commit;
    }
}
