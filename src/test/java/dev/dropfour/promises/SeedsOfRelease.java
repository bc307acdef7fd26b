package dev.dropfour.promises;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.dropfour.harness.Client;
import dev.dropfour.harness.Reply;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A seed gives the same starter, the same computer's moves and the same hints in both builds. */
abstract class SeedsOfRelease {
    final BothBuilds builds;

    SeedsOfRelease(Release release) {
        builds = BothBuilds.of(release);
    }

    @ParameterizedTest
    @CsvSource({"easy, 12", "medium, 12", "hard, 12", "perfect, 6"})
    void levelsPlayTheSame(String level, int games) {
        assertSameGames(level, "", games);
    }

    /** The computer is a level or a strength, and the terms are more fields of a new game. */
    void assertSameGames(String computer, String terms, int games) {
        for (int seed = 1; seed <= games; seed++) {
            assertThat(transcript(builds.botOnPresent, computer, terms, seed))
                    .as("seed " + seed)
                    .isEqualTo(transcript(builds.botOnReleased, computer, terms, seed));
        }
    }

    /** The person takes the computer's own hint half of the time, so that games last. */
    private static String transcript(Client bot, String computer, String terms, int seed) {
        Random person = new Random(seed);
        String seat = seed % 2 == 0 ? "red" : "yellow";
        boolean isStrength = computer.matches("\\d+");
        Reply game = bot.newGame("{'%s': {'%s': '%s'}, 'first': 'random', 'seed': %d%s}"
                .formatted(seat, isStrength ? "strength" : "computer", computer, seed, terms));
        while (game.text("status").equals("active")) {
            JsonNode legal = game.json().get("legalMoves");
            // On another board a hint spends all of its time on a proof, so the person asks a level that needs none of
            // it.
            String adviser = terms.isEmpty()
                    ? (isStrength ? "strength=" : "level=") + computer + "&timeLimitMs=10000"
                    : "level=medium&timeLimitMs=1";
            String hint = "%s/hint?%s&seed=%d".formatted(game.path(), adviser, seed);
            JsonNode column = person.nextBoolean()
                    ? legal.get(person.nextInt(legal.size()))
                    : bot.get(hint).is(200).json().get("column");
            game = bot.play(game, column.asInt());
        }
        return game.text("first") + " " + game.text("moves") + " " + game.text("winner");
    }
}
