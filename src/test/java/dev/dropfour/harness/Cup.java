package dev.dropfour.harness;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** A tournament, as one caller acts in it. */
public record Cup(Reply created, Client caller) {
    /** Of these players, entered by their app. */
    public static Cup of(Client app, List<Person> players, String fields) {
        String entrants = players.stream()
                .map(player -> "{'player': '" + player.id() + "'}")
                .collect(Collectors.joining(", "));
        return new Cup(
                app.post("/v1/tournaments", "{'players': [%s], %s}".formatted(entrants, fields))
                        .is(201),
                app);
    }

    public String id() {
        return created.text("id");
    }

    public String path() {
        return "/v1/tournaments/" + id();
    }

    public Cup as(Client other) {
        return new Cup(created, other);
    }

    public Reply read() {
        return caller.get(path());
    }

    public Reply get(String route, String... query) {
        return caller.get(path() + "/" + route, query);
    }

    public Reply post(String route) {
        return caller.post(path() + "/" + route, "");
    }

    public Reply await(Predicate<Reply> wanted) {
        Reply latest = read().is(200);
        for (int changes = 0; !wanted.test(latest); changes++) {
            Reply next = caller.get(path(), "after", String.valueOf(latest.version()))
                    .is(200);
            assertThat(next.version())
                    .as("the version after %s changes", changes)
                    .isGreaterThan(latest.version());
            latest = next;
        }
        return latest;
    }

    public Reply awaitEnd() {
        return await(latest -> latest.text("status").matches("finished|cancelled"));
    }

    /** The player's present game, once it is another than this. */
    public SeatedGame gameOf(Person player, SeatedGame last) {
        String id = as(player.client())
                .await(latest -> latest.text("gameId") != null
                        && (last == null || !latest.text("gameId").equals(last.id())))
                .text("gameId");
        return new SeatedGame(player.client().get("/v1/games/" + id), player.client());
    }
}
