package dev.dropfour.api;

import static dev.dropfour.api.Callers.APP;
import static dev.dropfour.api.Callers.NOBODY;

import dev.dropfour.harness.SeatedGame;
import io.quarkus.test.junit.QuarkusTest;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@QuarkusTest
class GameOptionsTest {
    @ParameterizedTest
    @ValueSource(strings = {"{}", "{'computer': 'easy'}"})
    void withUndoOffNoMoveIsTakenBackInTheGameOrItsRematch(String yellow) {
        SeatedGame game = APP.create("{'undo': false, 'yellow': " + yellow + "}");
        game.play("4").has("undo", false);

        game.post("undo").isProblem(409, "undo-off").has("game.version", 2);
        game.post("undo", "{'accept': true}").isProblem(409, "undo-off");
        game.delete("undo").isProblem(409, "undo-off");
        game.post("draw").is(200);
        game.rematch().post("undo").isProblem(409, "undo-off").has("game.undo", false);
        NOBODY.create("{'undo': true}").created().has("undo", null);
    }
}
