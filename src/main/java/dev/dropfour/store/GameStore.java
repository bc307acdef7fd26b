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

/** Reads and writes games by id. Each write is conditional on the version that was read. */
@Singleton
public class GameStore {
    private final Database database;
    private final ReceiptStore receipts;
    private final Shuttle<String, Optional<Game>> reads;
    private final Shuttle<Game, Boolean> updates;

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
                .call(session -> session.createNativeQuery(
                                "select id, version from game where id = any(:ids)", Object[].class)
                        .setParameter("ids", ids.toArray(String[]::new))
                        .getResultList())
                .stream()
                .collect(Collectors.toMap(row -> (String) row[0], row -> (Integer) row[1]));
    }

    /** Stores the change, or stores nothing and says false if another request got to the game or the key first. */
    public boolean save(Change change) {
        try {
            if (change.receipt() != null || change.games().size() > 1) {
                return database.transaction(() -> write(change));
            }
            // What the shuttle passes over is either locked or out of date. A write of its own finds out which.
            return (change.updated() != null && updates.ask(change.updated()).join()) || write(change);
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

    private boolean write(Change change) {
        Game updated = change.updated();
        if (updated != null && !database.jdbc(connection -> GameUpdate.one(connection, updated))) {
            throw new OptimisticLockException("The game was changed or erased meanwhile");
        }
        Game created = change.created();
        if (created != null) {
            database.run(session -> session.insert(GameRow.of(created)));
        }
        Receipt receipt = change.receipt();
        if (receipt != null && !database.call(session -> receipts.keep(session, receipt))) {
            throw new OptimisticLockException("The key was taken meanwhile, or the game erased");
        }
        return true;
    }
}
