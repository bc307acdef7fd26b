package dev.dropfour.api;

import static dev.dropfour.api.Callers.APP;
import static dev.dropfour.api.Callers.NOBODY;
import static org.assertj.core.api.Assertions.assertThat;

import dev.dropfour.harness.Person;
import dev.dropfour.harness.Reply;
import dev.dropfour.harness.SeatedGame;
import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
class ModerationTest {
    private final String ladder = UUID.randomUUID().toString();
    private Person ann;
    private Person cheat;

    @BeforeEach
    void enrol() {
        ann = Person.of(APP);
        cheat = Person.of(APP);
    }

    @Test
    void aNewNameReplacesTheOldEverywhereAndCanBeLocked() {
        cheat.client().patch("/v1/me", "{'name': 'Rude'}");
        SeatedGame over = cheat.create("{'yellow': {'computer': 'easy'}}");
        over.post("resign");
        SeatedGame underWay = cheat.create("{'yellow': {'computer': 'easy'}}");
        moderate("'name': 'Player', 'nameLocked': true").has("name", "Player", "nameLocked", true);

        over.read().has("red.name", "Player");
        underWay.post("moves", "{'column': 4, 'version': 1}").is(200).has("red.name", "Player");
        cheat.client().patch("/v1/me", "{'name': 'Rude'}").isProblem(403, "forbidden");
        moderate("'nameLocked': false");
        cheat.client().patch("/v1/me", "{'name': 'Kind'}").has("name", "Kind");
    }

    @Test
    void aBannedPlayerIsLeftTheComputerAndTheirData() {
        Reply finished = cheat.beat(ann, APP, ladder);
        SeatedGame withAnn = APP.create("{" + cheat.versus(ann) + "}");
        SeatedGame withComputer = cheat.create("{'yellow': {'computer': 'easy'}}");
        SeatedGame invited = NOBODY.create(SeatedGame.OPEN_SEAT);
        SeatedGame annsOpen = ann.create(SeatedGame.OPEN_SEAT);
        String cup = APP.post("/v1/tournaments", "{'turnSeconds': 60}").text("id");
        moderate("'banned': true").has("banned", true, "ratings", "[]");

        withAnn.read().has("winner", "yellow", "endReason", "resignation");
        withComputer.drop(4).is(200);
        withComputer.post("rematch").is(200);
        APP.get("/v1/leaderboard", "ladder", ladder).has("entries.player", List.of(ann.id()), "entries.rank", "[1]");
        assertThat(List.of(
                        cheat.client().post("/v1/matches", ""),
                        cheat.challenge(ann),
                        cheat.in(annsOpen).post("join", annsOpen.invitation()),
                        cheat.client().post("/v1/games", SeatedGame.OPEN_SEAT),
                        cheat.client().post(finished.path() + "/rematch", ""),
                        cheat.in(invited).post("join", invited.invitation()),
                        cheat.client().post("/v1/tournaments/" + cup + "/join", ""),
                        cheat.client().post("/v1/tournaments", "{'turnSeconds': 60}"),
                        APP.post("/v1/games", "{" + ann.versus(cheat) + "}"),
                        APP.post("/v1/matches", "{'player': '" + cheat.id() + "'}")))
                .allSatisfy(reply -> reply.isProblem(403, "banned"));
        ann.challenge(cheat).isProblem(409, "not-available");
        cheat.client().get("/v1/me/export").is(200);

        moderate("'banned': false").has("banned", null, "ratings[0].rank", 1);
        ann.client().get("/v1/me").has("ratings[0].rank", 2);
    }

    @Test
    void aRefundPaysEachLossOnceAndTakesNoWinAway() {
        int lost = cheat.beat(ann, APP, ladder)
                        .json()
                        .at("/yellow/ratingChange")
                        .asInt()
                + cheat.beat(ann, APP, ladder).json().at("/yellow/ratingChange").asInt();
        ann.beat(cheat, APP, ladder);
        int before = rating();
        moderate("'banned': true, 'refund': true");
        moderate("'refund': true");
        assertThat(rating()).isEqualTo(before - lost).isGreaterThan(before);
    }

    @Test
    void liftingAMeasureMakesNoAccountAndABannedEntrantIsNamed() {
        APP.patch("/v1/players/" + UUID.randomUUID(), "{'banned': false, 'nameLocked': false}")
                .has("handle", null);
        moderate("'banned': true");

        Reply refused = APP.post(
                "/v1/tournaments",
                "{'turnSeconds': 60, 'players': [{'player': '%s'}, {'player': '%s'}]}".formatted(ann.id(), cheat.id()));

        assertThat(refused.isProblem(403, "banned").text("detail")).contains(cheat.id());
    }

    private int rating() {
        return ann.client().get("/v1/me").json().at("/ratings/0/rating").asInt();
    }

    private Reply moderate(String fields) {
        return APP.patch("/v1/players/" + cheat.id(), "{" + fields + "}").is(200);
    }
}
