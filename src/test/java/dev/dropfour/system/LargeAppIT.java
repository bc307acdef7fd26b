package dev.dropfour.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.dropfour.harness.Client;
import dev.dropfour.harness.Postgres;
import dev.dropfour.harness.Replicas;
import dev.dropfour.harness.Reply;
import dev.dropfour.harness.Service;
import java.util.Map;
import org.junit.jupiter.api.Test;

class LargeAppIT {
    private static final int GAMES = 200_000;

    @Test
    void aScoreboardWithNoLabelDoesNotReadTheGames() throws Exception {
        try (Postgres postgres = new Postgres();
                Service service = new Service(
                        "large-app",
                        Service.settings(postgres.settings("postgres"), "DROPFOUR_APP_KEYS=bot:" + Replicas.APP_KEY))) {
            Client app = service.start().client().as(Replicas.APP_KEY);
            Reply game = app.newGame("{'moves': '121212', 'red': {'player': 'p0', 'name': 'Ann'}}");
            app.play(game, 1);
            postgres.copyGame(
                    game.text("id"),
                    GAMES,
                    Map.of(
                            "id",
                            "lpad(n::text, 22, '0')",
                            "red_player",
                            "'p' || n % 50",
                            "yellow_player",
                            "'q' || n % 50000",
                            "red_name",
                            "null"));

            Reply scores = app.get("/v1/players?limit=2").is(200);

            assertThat(scores.json().findValuesAsText("wins")).containsExactly("4001", "4000");
            assertThat(scores.json().findValuesAsText("name")).containsExactly("Ann");
            // A backend reports what it has read when it ends, if not before.
            service.terminate().awaitExit();
            await().until(() -> postgres.sql("select pid from pg_stat_activity where application_name like 'dropfour%'")
                    .isEmpty());
            String read = postgres.sql(
                            "select seq_tup_read + idx_tup_fetch from pg_stat_user_tables where relname = 'game'")
                    .get(0);
            assertThat(Long.parseLong(read)).as("rows of games read").isLessThan(GAMES / 100);
        }
    }
}
