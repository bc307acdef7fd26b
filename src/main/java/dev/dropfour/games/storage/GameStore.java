package dev.dropfour.games.storage;

import static java.util.Objects.requireNonNull;

import dev.dropfour.db.Database;
import dev.dropfour.db.QueryBatcher;
import dev.dropfour.game.Game;
import dev.dropfour.game.Transition;
import dev.dropfour.idempotency.EncryptedReply;
import dev.dropfour.idempotency.StoredReplies;
import jakarta.inject.Singleton;
import jakarta.persistence.OptimisticLockException;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads and writes games by id. Each write is conditional on the version that was read. */
@Singleton
public class GameStore {
    /** Tells two states of a game apart even if they have one version, as they can after a fail-over. */
    public record Stamp(int version, Instant updatedAt) {
        public static Stamp of(Game game) {
            return new Stamp(game.version(), game.revision().updatedAt());
        }
    }

    private static final String IF_FREE =
            " where id = (select id from game where id = :id and version = :version for no key update skip locked)";

    private final Database database;
    private final StoredReplies replies;
    private final UnreadableGames unreadable;
    private final CommitHooks hooks;
    private final QueryBatcher<String, Optional<GameRow>> reads;
    private final QueryBatcher<GameUpdate.Next, Boolean> updates;

    GameStore(Database database, StoredReplies replies, UnreadableGames unreadable, CommitHooks hooks) {
        this.hooks = hooks;
        this.database = database;
        this.replies = replies;
        this.unreadable = unreadable;
        reads = new QueryBatcher<>("game-reads", this::select);
        updates = new QueryBatcher<>("game-updates", this::updateTogether);
    }

    /** It completes on a thread that all reads share, so what follows it must not block. */
    public CompletableFuture<Optional<Game>> find(String id) {
        return reads.submit(id).thenApply(row -> row.map(GameRow::toGame));
    }

    /** Those of the games that exist and can be read, in the order asked for. */
    public List<Game> findAll(List<String> ids) {
        return ids.isEmpty()
                ? List.of()
                : select(ids).stream()
                        .flatMap(row -> row.flatMap(unreadable::gameIfReadable).stream())
                        .toList();
    }

    /** The stamp of each of these games that exists. */
    public Map<String, Stamp> stamps(Collection<String> ids) {
        return database
                .<Object[]>select(
                        "select id, version, updated_at from game where id = any(:ids)",
                        Map.of("ids", ids.toArray(String[]::new)))
                .stream()
                .collect(
                        Collectors.toMap(row -> (String) row[0], row -> new Stamp((Integer) row[1], (Instant) row[2])));
    }

    /** Stores everything, or stores nothing and says false if another request got to the game or the key first. */
    public boolean save(Commit commit) {
        Transition update = commit.update();
        if (update != null
                && commit.creation() == null
                && saveUnlessLocked(update, commit.reply()).join()) {
            return true;
        }
        try {
            if (!saveAlone(commit)) {
                return false;
            }
        } catch (OptimisticLockException lostRace) {
            return false;
        }
        commit.transitions().forEach(this::announce);
        return true;
    }

    /** Like {@link #save}, in a commit that is shared with other requests. It also says false if the game is locked. */
    public CompletableFuture<Boolean> saveUnlessLocked(Transition update, @Nullable EncryptedReply reply) {
        return updates.submit(new GameUpdate.Next(update, reply)).thenApply(stored -> {
            if (stored) {
                announce(update);
            }
            return stored;
        });
    }

    /** Notes that a move on this version came in time, so that no replica ends the game while its reply is worked out. */
    public void markMovePending(Game game) {
        database.execute(
                "update game set pending_version = version" + IF_FREE,
                Map.of("id", game.id(), "version", game.version()));
    }

    /** Gives the stored state of a game a higher version, unless it has changed or is locked. */
    public void raiseVersion(String id, int version, int raised) {
        database.execute("""
                update game set version = :raised, play_version = :raised, options_version = :raised, updated_at = now(),
                    changed_in = case when app is not null then pg_current_xact_id() end
                """ + IF_FREE, Map.of("id", id, "version", version, "raised", raised));
    }

    /** Erases the game and its stored replies, or says false if it has changed since it was read. */
    public boolean delete(Game game) {
        Map<String, Object> row = Map.of("id", game.id(), "version", game.version());
        boolean deleted = withLock(
                game.id(), () -> database.execute("delete from game where id = :id and version = :version", row) == 1);
        if (deleted) {
            hooks.afterCommit(listener -> listener.onDelete(game));
        }
        return deleted;
    }

    private void announce(Transition transition) {
        hooks.afterCommit(listener -> listener.onCommit(transition));
    }

    private List<Optional<GameRow>> select(List<String> ids) {
        return database.jdbc(connection -> GameSelect.run(connection, ids));
    }

    private List<Boolean> update(List<GameUpdate.Next> batch) {
        return database.jdbc(connection -> GameUpdate.run(connection, batch));
    }

    private List<Boolean> updateTogether(List<GameUpdate.Next> batch) {
        if (batch.stream().noneMatch(next -> hooks.needTransaction(next.transition()))) {
            return update(batch);
        }
        return database.transaction(() -> {
            List<Boolean> stored = update(batch);
            hooks.inTransaction(IntStream.range(0, batch.size())
                    .filter(stored::get)
                    .mapToObj(i -> batch.get(i).transition())
                    .toList());
            return stored;
        });
    }

    private boolean saveAlone(Commit commit) {
        if (commit.update() != null) {
            Game game = commit.update().game();
            return isAtVersion(game.id(), game.version() - 1) && withLock(game.id(), () -> write(commit));
        }
        EncryptedReply reply = commit.reply();
        Transition creation = commit.creation();
        if (creation != null) {
            return hooks.needTransaction(creation) ? database.transaction(() -> write(commit)) : write(commit);
        }
        // A reply alone also waits for a lock on its game, through the foreign key.
        return reply == null || withLock(requireNonNull(reply.gameId()), () -> write(commit));
    }

    private boolean isAtVersion(String id, int version) {
        return reads.submit(id).join().filter(row -> row.version == version).isPresent();
    }

    /** Writes in a transaction that holds the game's lock. Few requests may wait for one, or a stuck row would take the pool. */
    private boolean withLock(String id, BooleanSupplier write) {
        return database.transaction(
                        () -> lock(id, " skip locked") ? Optional.of(write.getAsBoolean()) : Optional.<Boolean>empty())
                .orElseGet(() -> database.awaitingLock(
                        id, () -> database.transaction(() -> lock(id, "") && write.getAsBoolean())));
    }

    private boolean lock(String id, String ifLocked) {
        return !database.select("select id from game where id = :id for update" + ifLocked, Map.of("id", id))
                .isEmpty();
    }

    private boolean write(Commit commit) {
        Transition update = commit.update();
        if (update != null
                && !update(List.of(new GameUpdate.Next(update, null))).get(0)) {
            throw new OptimisticLockException("The game was changed meanwhile");
        }
        Transition creation = commit.creation();
        EncryptedReply reply = commit.reply();
        boolean stored = creation != null
                ? database.jdbc(connection -> GameInsert.run(connection, GameRow.of(creation.game()), reply))
                : reply == null || replies.insert(reply);
        if (!stored) {
            throw new OptimisticLockException("The key was taken meanwhile");
        }
        hooks.inTransaction(commit.transitions());
        return true;
    }
}
