package dev.dropfour.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.dropfour.system.harness.Reply;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MonitoringIT extends OnReplicas {
    @Test
    void metricsCountGamesMovesAndSearches() {
        List<String> names = List.of(
                "dropfour_games_started_total",
                "dropfour_games_finished_total",
                "dropfour_moves_total",
                "dropfour_search_seconds_count{lane=\"moves\"");
        List<Double> before = names.stream().map(a::metric).toList();

        Reply game = onA.create("{'yellow': {'computer': 'easy'}}");
        onA.play(game, 4, 4);
        onA.as(game.text("token")).post(game.path() + "/resign", "").expect(200);

        assertThat(IntStream.range(0, names.size()).mapToObj(i -> a.metric(names.get(i)) - before.get(i)))
                .containsExactly(1.0, 1.0, 4.0, 2.0);
    }

    @Test
    void metricsNameRoutesAndNeverAGameOrAPlayer() {
        Reply game = botOnA.create("");
        String unknown = fresh();
        botOnA.play(game, 4);
        botOnA.get("/v1/players/" + unknown).expect(200);
        onA.get("/" + unknown).expect(404);
        onA.post(game.path() + "/status", "").expect(405);
        onA.post(game.path() + "/moves", " ".repeat(20_000)).expect(413);
        onA.with("Origin", "https://example.com")
                .with("Access-Control-Request-Method", "POST")
                .send("OPTIONS", game.path() + "/moves", "")
                .join();

        assertThat(onA.get("/q/metrics")
                        .text()
                        .lines()
                        .filter(line -> line.startsWith("http_server_requests_seconds_count")))
                .anyMatch(line -> line.contains("/v1/games/{id}/moves"))
                .noneMatch(line -> line.contains(game.text("id")) || line.contains(unknown));
    }

    @Test
    void aFailureIsLoggedAsJsonWithItsRequestId() throws Exception {
        Reply game = onA.create("");
        postgres.sql("update game set moves = '4', first_seat = 'GREEN' where id = ?", game.text("id"));

        Reply failed = onA.get(game.path()).expect(500, "internal-error");

        postgres.sql("delete from game where id = ?", game.text("id"));
        await().untilAsserted(() -> assertThat(a.log().lines().map(Reply::parse))
                .filteredOn(line -> line.at("/mdc/requestId").asText().equals(failed.header("X-Request-Id")))
                .extracting(line -> line.get("level").asText())
                .containsExactly("ERROR"));
    }
}
