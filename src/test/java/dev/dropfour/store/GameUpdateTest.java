package dev.dropfour.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.dropfour.game.Game;
import dev.dropfour.game.Lineup;
import dev.dropfour.game.Series;
import dev.dropfour.game.Side;
import dev.dropfour.game.Terms;
import dev.dropfour.rules.Position;
import dev.dropfour.rules.Seat;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A trip counts on the driver to send its whole batch as one transaction, which the driver does only up to some size. */
@QuarkusTest
class GameUpdateTest {
    /** More than the driver takes to switch to a named statement. */
    private static final int TRIES = 8;

    @Inject
    Database database;

    @Inject
    GameStore store;

    @Test
    void aTakenKeyAtTheEndOfTheLargestBatchUndoesAllOfIt() {
        List<Game> games =
                Stream.generate(this::storedGame).limit(Shuttle.CAPACITY).toList();
        List<String> ids = games.stream().map(Game::id).toList();
        List<GameUpdate.Next> moves =
                games.stream().map(game -> move(game, game.id())).toList();
        List<GameUpdate.Next> clashing = new ArrayList<>(moves);
        clashing.set(games.size() - 1, move(games.get(games.size() - 1), ids.get(0)));

        for (int i = 0; i < TRIES; i++) {
            assertThat(send(clashing)).containsOnly(false);
            assertThat(store.findAll(ids)).extracting(Game::moves).containsOnly("");
        }

        assertThat(send(moves)).containsOnly(true);
        assertThat(store.findAll(ids)).extracting(Game::moves).containsOnly("4");
    }

    @Test
    void aLostRaceSpoilsNoOtherUpdateInItsBatch() {
        Game contested = storedGame();
        Game other = storedGame();

        assertThat(send(List.of(
                        move(contested, contested.id()),
                        move(contested, "rival " + contested.id()),
                        move(other, other.id()))))
                .containsExactly(true, false, true);
        assertThat(store.findAll(List.of(contested.id(), other.id())))
                .extracting(Game::version)
                .containsExactly(2, 2);
    }

    private List<Boolean> send(List<GameUpdate.Next> batch) {
        return database.jdbc(connection -> GameUpdate.thoseFree(connection, batch));
    }

    private Game storedGame() {
        Side side = new Side(null, false, "🔴".repeat(255), null, null);
        Game game = Game.start(
                UUID.randomUUID().toString(),
                new Lineup(side, side, null, null, null),
                Position.empty(Seat.RED),
                new Terms(0, 1, null, Series.NEW),
                Instant.now());
        assertThat(store.save(new Change(null, game, null))).isTrue();
        return game;
    }

    private static GameUpdate.Next move(Game game, String key) {
        Game next = game.drop(Seat.RED, 4).asSuccessorOf(game, Instant.now());
        return new GameUpdate.Next(GameRow.of(next), new SealedReceipt(key.getBytes(UTF_8), game.id(), new byte[8192]));
    }
}
