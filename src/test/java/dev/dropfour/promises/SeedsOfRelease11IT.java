package dev.dropfour.promises;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Release.Needed
class SeedsOfRelease11IT extends SeedsOfRelease {
    SeedsOfRelease11IT() {
        super(Release.V1_1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"1", "20", "45", "70", "85", "100"})
    void strengthsPlayTheSame(String strength) {
        assertSameGames(strength, "", 3);
    }

    @ParameterizedTest
    @CsvSource({
        "easy, 9, 9, 5",
        "medium, 8, 7, 4",
        "hard, 9, 6, 5",
        "hard, 4, 4, 4",
        "35, 6, 5, 4",
        "70, 9, 9, 4",
        "80, 8, 7, 4",
        "100, 5, 4, 4"
    })
    void otherBoardsPlayTheSame(String computer, int columns, int rows, int connect) {
        assertSameGames(
                computer,
                ", 'variant': {'columns': %d, 'rows': %d, 'connect': %d}".formatted(columns, rows, connect),
                2);
    }

    @Test
    void aDateOrAnIdGivesTheSamePuzzle() {
        for (String difficulty : new String[] {"easy", "medium", "hard"}) {
            for (String date : new String[] {"2024-02-29", "2025-12-31", "2026-03-01"}) {
                String id = assertSamePuzzle("/v1/puzzles/daily?difficulty=" + difficulty + "&date=" + date);
                assertSamePuzzle("/v1/puzzles/" + id);
            }
        }
    }

    private String assertSamePuzzle(String path) {
        String id = builds.botOnReleased.get(path).is(200).text("id");
        builds.botOnPresent
                .get(path)
                .is(200)
                .has("id", id, "moves", builds.botOnReleased.get(path).text("moves"));
        return id;
    }
}
