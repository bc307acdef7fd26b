package dev.dropfour.api;

import static dev.dropfour.api.Client.APP;
import static dev.dropfour.api.Client.NOBODY;
import static dev.dropfour.api.Client.RIVAL;
import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

@QuarkusTest
class LiveTest {
    @Test
    void aStreamGivesThePresentStateThenEachChangeAndEndsWithTheGame() throws IOException {
        Table table = NOBODY.create("");
        table.drop(4);
        try (Events events = new Events(NOBODY.with("Last-Event-ID", "1"), table.path() + "/events")) {
            assertThat(events.next().game().getString("moves")).isEqualTo("4");
            table.drop(5);
            assertThat(events.next().id()).isEqualTo("3");
            table.post("resign");
            assertThat(events.next().game().getString("status")).isEqualTo("won");
            assertThat(events.next()).isNull();
        }
        table.as(NOBODY.with("Last-Event-ID", "4")).get("events").is(204);
    }

    @Test
    void aStreamEndsWhenItsGameIsDeleted() throws IOException {
        Table table = APP.create("{'label': 'private'}");
        try (Events events = new Events(RIVAL, table.path() + "/events")) {
            assertThat(events.next().game().getString("label")).isNull();
            APP.delete(table.path()).is(204);
            assertThat(events.next()).isNull();
        }
    }

    @Test
    void aLongPollAnswersOnAChangeOrWhenItsTimeIsUp() {
        Table table = NOBODY.create("");
        NOBODY.get(table.path(), "after", "1", "wait", "1").is(200).has("version", 1);
        CompletableFuture<Reply> waiting =
                CompletableFuture.supplyAsync(() -> NOBODY.get(table.path(), "after", "2", "wait", "30"));
        table.play("44");

        waiting.join().has("version", 3);
        NOBODY.get(table.path(), "after", "1", "wait", "31").blames("/wait");
    }

    @Test
    void anAppHearsOfATimeOutThatNobodyAskedAbout() throws IOException {
        try (Events events = new Events(APP, "/v1/events")) {
            Table table = APP.create("{'turnSeconds': 2, 'yellow': {'computer': 'easy'}}");
            table.play("4");
            Events.Event event = events.nextAbout(table);
            while (event.game().getString("status").equals("active")) {
                event = events.nextAbout(table);
            }
            assertThat(event.game().getMap(""))
                    .containsEntry("endReason", "timeout")
                    .containsEntry("winner", "yellow")
                    .containsEntry("version", 3);
            table.drop(4).isProblem(409, "game-over");
        }
    }

    @Test
    void anAppsStreamResumesWithWhatItMissedAndNoOtherAppsGames() throws IOException {
        Table table;
        String lastId;
        try (Events events = new Events(RIVAL, "/v1/events")) {
            table = RIVAL.create("");
            lastId = events.nextAbout(table).id();
        }
        APP.create("");
        table.play("445");
        try (Events events = new Events(RIVAL, "/v1/events?after=" + lastId)) {
            assertThat(events.next().game().getMap(""))
                    .containsEntry("id", table.id())
                    .containsEntry("moves", "445");
        }
    }
}
