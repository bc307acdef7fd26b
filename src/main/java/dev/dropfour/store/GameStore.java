package dev.dropfour.store;

import dev.dropfour.game.Game;
import jakarta.inject.Singleton;
import jakarta.persistence.OptimisticLockException;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.hibernate.StaleStateException;
import org.hibernate.StatelessSession;

/** Reads and writes games by id. Each write is conditional on the version that was read. */
@Singleton
public class GameStore {
    private final Database database;
    private final ReceiptStore receipts;

    GameStore(Database database, ReceiptStore receipts) {
        this.database = database;
        this.receipts = receipts;
    }

    public Optional<Game> find(String id) {
        return database.call(session -> Optional.ofNullable(session.get(GameRow.class, id)))
                .map(GameRow::toGame);
    }

    /** Those of the games that exist, in the order asked for. */
    public List<Game> findAll(List<String> ids) {
        if (ids.isEmpty()) {
            return List.of();
        }
        return database.call(session -> session.getMultiple(GameRow.class, ids)).stream()
                .filter(Objects::nonNull)
                .map(GameRow::toGame)
                .toList();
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
            if (change.receipt() == null && change.games().size() < 2) {
                return write(change);
            }
            return database.transaction(() -> write(change));
        } catch (OptimisticLockException | StaleStateException lostRace) {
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

    private boolean write(Change change) {
        database.run(session -> {
            if (change.updated() != null) {
                update(session, change.updated());
            }
            if (change.created() != null) {
                session.insert(GameRow.of(change.created()));
            }
            if (change.receipt() != null && !receipts.keep(session, change.receipt())) {
                throw new OptimisticLockException("The key was taken meanwhile, or the game erased");
            }
        });
        return true;
    }

    private static void update(StatelessSession session, Game game) {
        GameRow row = GameRow.of(game);
        // Hibernate takes the version to expect, and stores one more.
        row.version = game.version() - 1;
        session.update(row);
    }
}
