package dev.dropfour.store;

import dev.dropfour.game.Game;
import jakarta.inject.Singleton;
import jakarta.persistence.OptimisticLockException;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import org.hibernate.StaleStateException;
import org.jspecify.annotations.Nullable;

/** Reads and writes games by id. Each write is conditional on the version that was read. */
@Singleton
public class GameStore {
    private final Database database;
    private final ReceiptStore receipts;
    private final Shuttle<String, Optional<Game>> reads;
    private final Shuttle<GameUpdate.Next, Boolean> updates;

    GameStore(Database database, ReceiptStore receipts) {
        this.database = database;
        this.receipts = receipts;
        reads = new Shuttle<>("game-reads", this::select);
        updates = new Shuttle<>(
                "game-updates", games -> database.jdbc(connection -> GameUpdate.thoseFree(connection, games)));
    }

    /** It completes on a thread that all reads share, so what follows it must not block. */
    public CompletableFuture<Optional<Game>> find(String id) {
        return reads.ask(id);
    }

    /** Those of the games that exist, in the order asked for. */
    public List<Game> findAll(List<String> ids) {
        return ids.isEmpty()
                ? List.of()
                : select(ids).stream().flatMap(Optional::stream).toList();
    }

    /** The stored version of each of these games that exists. */
    public Map<String, Integer> versions(Collection<String> ids) {
        return database
                .<Object[]>select(
                        "select id, version from game where id = any(:ids)", Map.of("ids", ids.toArray(String[]::new)))
                .stream()
                .collect(Collectors.toMap(row -> (String) row[0], row -> (Integer) row[1]));
    }

    /** Stores the change, or stores nothing and says false if another request got to the game or the key first. */
    public boolean save(Change change) {
        GameRow updated = change.updated() == null ? null : GameRow.of(change.updated());
        GameRow created = change.created() == null ? null : GameRow.of(change.created());
        SealedReceipt receipt = change.receipt() == null ? null : receipts.seal(change.receipt());
        if (updated != null
                && created == null
                && updates.ask(new GameUpdate.Next(updated, receipt)).join()) {
            return true;
        }
        // What the shuttle passes over may only have been locked. A write of its own finds out.
        try {
            boolean oneStatement = receipt == null && change.games().size() < 2;
            return oneStatement
                    ? write(updated, created, null)
                    : database.transaction(() -> write(updated, created, receipt));
        } catch (OptimisticLockException lostRace) {
            return false;
        }
    }

    /** Erases the game and its stored replies, or says false if it has changed since it was read. */
    public boolean delete(Game game) {
        try {
            database.run(session -> session.delete(GameRow.of(game)));
            return true;
        } catch (OptimisticLockException | StaleStateException lostRace) {
            return false;
        }
    }

    private List<Optional<Game>> select(List<String> ids) {
        return database.jdbc(connection -> GameSelect.run(connection, ids));
    }

    private boolean write(@Nullable GameRow updated, @Nullable GameRow created, @Nullable SealedReceipt receipt) {
        if (updated != null && !database.jdbc(connection -> GameUpdate.one(connection, updated))) {
            throw new OptimisticLockException("The game was changed or erased meanwhile");
        }
        if (created != null) {
            database.run(session -> session.insert(created));
        }
        if (receipt != null && !receipts.keep(receipt)) {
            throw new OptimisticLockException("The key was taken meanwhile, or the game erased");
        }
        return true;
    }
}
