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

@QuarkusTest
class GameUpdateTest {

    @Inject
    Database database;

    @Inject
    GameStore store;

    @Test
    void aTakenKeyKeepsItsGameUnchangedAndNoOther() {
        List<Game> games =
                Stream.generate(this::storedGame).limit(QueryBatcher.BATCH_SIZE).toList();
        String taken = games.get(0).id();
        send(List.of(move(storedGame(), taken)));
        List<GameUpdate.Next> moves = new ArrayList<>(
                games.stream().map(game -> move(game, game.id())).toList());
        moves.set(2, move(games.get(2), games.get(1).id()));

        List<Boolean> stored = send(moves);

        assertThat(stored)
                .startsWith(false, true, false)
                .filteredOn(Boolean::booleanValue)
                .hasSize(games.size() - 2);
        assertThat(store.findAll(games.stream().map(Game::id).toList()))
                .extracting(game -> game.moves().equals("4"))
                .isEqualTo(stored);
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
        return database.jdbc(connection -> GameUpdate.run(connection, batch));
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
        return new GameUpdate.Next(
                GameRow.of(next), new EncryptedReply(key.getBytes(UTF_8), game.id(), new byte[8192]));
    }
}
