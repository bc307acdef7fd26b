package dev.dropfour.api;

import static dev.dropfour.api.Callers.APP;
import static dev.dropfour.api.Callers.NOBODY;

import io.quarkus.test.junit.QuarkusTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A parameter that a route does not know is refused where ignoring it would answer another question. */
@QuarkusTest
class OtherQuestionsTest {
    @ParameterizedTest
    @CsvSource({
        "/v1/position/hint?moves=44&player=2, player",
        "/v1/position/hint?moves=4&player=0, player",
        "/v1/position/analysis?moves=4&side=RED, side",
        "/solve?pos=44&to_move=o, to_move",
        "/v1/puzzles/daily?tz=Asia/Tokyo, tz",
        "/v1/puzzles/daily?winIn=2, winIn",
        "/v1/puzzles/daily?seed=2, seed",
        "/v1/puzzles/random?mate_in=2, mate_in",
        "/v1/puzzles/random?date=2026-01-31, date"
    })
    void itIsRefusedByName(String path, String name) {
        NOBODY.get(path).blames("/" + name);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "/v1/position/hint?moves=4&player=2",
                "/v1/position/hint?moves=4&player=ann",
                "/v1/puzzles/daily?_=1&tz="
            })
    void oneThatChangesNothingIsIgnored(String path) {
        NOBODY.get(path).is(200);
    }

    @Test
    void aGamesHintIsForThePlayerToMove() {
        String hint = APP.newGame("{'red': {'player': '2'}, 'yellow': {'player': 'bob'}}")
                        .path() + "/hint";

        APP.get(hint, "player", "2").is(200);
        APP.get(hint, "player", "bob").blames("/player");
        APP.get(hint, "turn", "yellow").blames("/turn");
    }

    @ParameterizedTest
    @ValueSource(strings = {"-6", "6³"})
    void aPuzzleTakesNoOtherNumberForAColumn(String played) {
        NOBODY.get("/v1/puzzles/aokeww/attempt", "played", played).isProblem(400, "invalid-position");
    }
}
