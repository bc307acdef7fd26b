package dev.dropfour.games.storage;

import dev.dropfour.db.Database;
import dev.dropfour.db.QueryBatcher;
import dev.dropfour.game.Game;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;

/** Reads games by id, and marks their rows. {@link GameWriter} stores what happens in them. */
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

    private final UnreadableGames unreadable;

    private final QueryBatcher<String, Optional<GameRow>> reads;

    GameStore(Database database, UnreadableGames unreadable) {
        this.database = database;
        this.unreadable = unreadable;
        reads = database.batchedReads(this::select);
    }

    /** It completes on a thread that all reads share, so what follows it must not block. */
    public CompletableFuture<Optional<Game>> find(String id) {
        return reads.submit(id).thenApply(row -> row.map(GameRows::toGame));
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

    /** Notes that a move on this version came in time, so that no replica ends the game while its reply is worked out. */
    public void markMovePending(Game game) {
        database.execute(
                "update game set pending_version = version" + IF_FREE,
                Map.of("id", game.id(), "version", game.version()));
    }

    /** Gives the stored state of a game a higher version, unless it has changed or is locked. */
    public void raiseVersion(String id, int version, int raised) {
        database.execute(
                """
                update game set version = :raised, play_version = :raised, offer_version = null, options_version = :raised,
                    finished_at = case when end_reason is not null then coalesce(finished_at, updated_at) end, updated_at = now(),
                    changed_in = %s %s
                """.formatted(ChangeLog.MARK, IF_FREE), Map.of("id", id, "version", version, "raised", raised));
    }

    boolean isAtVersion(String id, int version) {
        return reads.submit(id).join().filter(row -> row.version == version).isPresent();
    }

    private List<Optional<GameRow>> select(List<String> ids) {
        return database.jdbc(connection -> GameSelect.run(connection, ids));
    }
}
