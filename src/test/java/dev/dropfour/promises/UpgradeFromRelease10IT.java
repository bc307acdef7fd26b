package dev.dropfour.promises;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dropfour.harness.Reply;
import java.util.List;
import org.junit.jupiter.api.Test;

@Release.Needed
class UpgradeFromRelease10IT extends UpgradeFromRelease {
    UpgradeFromRelease10IT() {
        super(Release.V1_0);
    }

    @Test
    void theReleasedBuildCannotChangeAGameThatUsesANewerOption() {
        Reply game = botOnPresent.newGame("{'undo': false}");
        Reply moved = botOnPresent.play(game, 4);

        for (String route : List.of("/undo", "/resign", "/rematch", "/draw")) {
            assertThat(botOnReleased.post(game.path() + route, "").status())
                    .as(route)
                    .isGreaterThanOrEqualTo(500);
        }
        assertThat(botOnReleased
                        .keyed("newer")
                        .post(game.path() + "/moves", "{'column': 4}")
                        .status())
                .isGreaterThanOrEqualTo(500);

        assertThat(botOnPresent.get(game.path()).body()).isEqualTo(moved.body());
        assertThat(botOnPresent.keyed("newer").play(game, 4).text("moves")).isEqualTo("44");
    }
}
