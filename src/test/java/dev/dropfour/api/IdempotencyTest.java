package dev.dropfour.api;

import static dev.dropfour.api.Client.APP;
import static dev.dropfour.api.Client.NOBODY;
import static dev.dropfour.api.Client.RIVAL;
import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;

@QuarkusTest
class IdempotencyTest {
    private final String key = UUID.randomUUID().toString();

    @Test
    void simultaneousCopiesOfACreateMakeOneGameAndGetOneReply() throws Exception {
        List<Reply> replies = Together.send(
                16, i -> NOBODY.keyed(key).post("/v1/games", Table.OPEN_SEAT).is(201));
        assertThat(replies).extracting(Reply::body).containsOnly(replies.get(0).body());
        assertThat(replies.get(0).text("invite")).isNotNull();
    }

    @Test
    void aRepeatedMoveGetsItsFirstReplyThoughTheGameHasMovedOn() throws Exception {
        Table table = NOBODY.create("{'yellow': {'computer': 'easy'}}");
        List<Reply> replies = Together.send(
                8,
                i -> table.keyed(key)
                        .post("moves", "{'column': 4, 'version': 1}")
                        .is(200));
        table.drop(1);
        replies.add(table.keyed('"' + key + '"').post("moves", "{ 'version':1, 'column':4 }"));

        assertThat(replies).extracting(Reply::body).containsOnly(replies.get(0).body());
        table.read().has("version", 3);
    }

    @Test
    void aRepeatedJoinGetsTheSameToken() {
        Table table = NOBODY.create(Table.OPEN_SEAT).as(NOBODY).keyed(key);
        table.post("join", table.invitation())
                .has("token", table.post("join", table.invitation()).is(200).text("token"), "seats", "[yellow]");
    }

    @Test
    void aRepeatedCreateShowsTheSeatOpenThoughItHasBeenTaken() {
        String challenge =
                "{'red': {'player': 'ann'}, 'yellow': {'open': true, 'player': 'bob', 'name': 'B'}, 'turnSeconds': 600}";
        Table table = APP.keyed(key).create(challenge);
        table.as(APP).post("join", "{'player': 'bob', 'name': 'Bob'}").is(200);
        table.as(APP).post("resign", "{'player': 'bob'}").is(200);

        assertThat(APP.keyed(key).create(challenge).created().body())
                .isEqualTo(table.created().body());
    }

    @Test
    void aKeyServesOnePathAndOneBody() {
        Table table = NOBODY.create("").keyed(key);
        table.drop(4).is(200);
        table.drop(5).isProblem(422, "idempotency-key-reused");
        table.post("resign").isProblem(422, "idempotency-key-reused");
    }

    @Test
    void aRefusalIsNotKept() {
        Table table = NOBODY.create("{'moves': '111111'}").keyed(key);
        table.drop(1).isProblem(409, "column-full");
        table.drop(2).is(200);
    }

    @Test
    void aSuccessThatChangedNothingIsKeptToo() {
        Table table = NOBODY.create("");
        table.post("draw");
        table.keyed(key).post("draw").has("version", 2);
        table.delete("draw");
        table.keyed(key).post("draw").has("version", 2);
        table.read().has("drawOffer", null);
    }

    @Test
    void aKeyBelongsToItsCallerAndAnAppsToItsName() {
        String id = APP.keyed(key).create("").id();
        assertThat(Client.bearing(Client.ROTATED_KEY).keyed(key).create("").id())
                .isEqualTo(id);
        assertThat(List.of(
                        id,
                        RIVAL.keyed(key).create("").id(),
                        NOBODY.keyed(key).create("").id()))
                .doesNotHaveDuplicates();
    }

    @Test
    void withNoCredentialsAKeyMustBeLongEnoughToBeASecret() {
        NOBODY.keyed("short").post("/v1/games", "").blames("/Idempotency-Key");
        NOBODY.create("").keyed("1").drop(4).is(200);
    }

    @Test
    void deletingAGameErasesItsReplies() {
        Table table = NOBODY.keyed(key).create("");
        table.caller().delete(table.path()).is(204);
        assertThat(NOBODY.keyed(key).create("").id()).isNotEqualTo(table.id());
    }
}
