package dev.dropfour.promises;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.dropfour.harness.Client;
import dev.dropfour.harness.Reply;
import java.util.Random;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A seed gives the same starter, the same computer's moves and the same hints in both builds. */
@EnabledIfSystemProperty(named = Released.JAR, matches = ".+")
class SeededGamesIT extends OnBothBuilds {
    @ParameterizedTest
    @CsvSource({"easy, 12", "medium, 12", "hard, 12", "perfect, 6"})
    void areTheSame(String level, int games) {
        for (int seed = 1; seed <= games; seed++) {
            assertThat(transcript(botOnPresent, level, seed))
                    .as("seed " + seed)
                    .isEqualTo(transcript(botOnReleased, level, seed));
        }
    }

    /** The person takes the level's own hint half of the time, so that games last. */
    private static String transcript(Client bot, String level, int seed) {
        Random person = new Random(seed);
        String seat = seed % 2 == 0 ? "red" : "yellow";
        Reply game =
                bot.newGame("{'%s': {'computer': '%s'}, 'first': 'random', 'seed': %d}".formatted(seat, level, seed));
        while (game.text("status").equals("active")) {
            JsonNode legal = game.json().get("legalMoves");
            String hint = "%s/hint?level=%s&seed=%d&timeLimitMs=10000".formatted(game.path(), level, seed);
            JsonNode column = person.nextBoolean()
                    ? legal.get(person.nextInt(legal.size()))
                    : bot.get(hint).is(200).json().get("column");
            game = bot.play(game, column.asInt());
        }
        return game.text("first") + " " + game.text("moves") + " " + game.text("winner");
    }
}
