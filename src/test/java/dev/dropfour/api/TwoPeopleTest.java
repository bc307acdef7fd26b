package dev.dropfour.api;

import static dev.dropfour.api.Client.APP;
import static dev.dropfour.api.Client.NOBODY;
import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import org.junit.jupiter.api.Test;

@QuarkusTest
class TwoPeopleTest {
    @Test
    void aGameWaitsUntilTheInviteIsUsed() {
        Table red = NOBODY.create(Table.OPEN_SEAT);
        red.created().has("status", "waiting", "seats", "[red]", "yellow.open", true, "turn", null, "legalMoves", "[]");
        red.drop(4).isProblem(409, "game-not-started");
        red.as(NOBODY).post("join", "{'invite': 'a guess'}").isProblem(403, "forbidden");

        Table yellow = red.joinedByFriend();
        yellow.read().has("status", "active", "yellow.name", "Bob", "yellow.open", null, "invite", null);
        yellow.drop(4).isProblem(409, "not-your-turn");
        yellow.post("moves", "{'column': 4, 'seat': 'red'}").isProblem(403, "forbidden");
        red.drop(4).is(200);
        yellow.drop(4).has("moves", "44");
    }

    @Test
    void ofSimultaneousJoinsOneWins() throws Exception {
        Table table = NOBODY.create(Table.OPEN_SEAT).as(NOBODY);
        assertThat(Together.send(8, i -> table.post("join", table.invitation())))
                .filteredOn(reply -> reply.status() != 200)
                .hasSize(7)
                .allSatisfy(reply -> reply.isProblem(409, "seat-taken"));
    }

    @Test
    void aChallengeIsForOnePlayerWhoMayDecline() {
        String challenge = "{'red': {'player': 'ann'}, 'yellow': {'open': true, 'player': 'bob'}}";
        Table taken = APP.create(challenge);
        taken.created().has("token", null, "invite", null);
        taken.post("join").blames("/player");
        taken.post("join", "{'player': 'eve'}").isProblem(403, "forbidden");
        taken.post("join", "{'player': 'bob', 'name': 'Bob'}")
                .has("status", "active", "yellow.name", "Bob", "token", null);

        Table declined = APP.create(challenge);
        declined.post("resign", "{'player': 'bob'}")
                .has("status", "abandoned", "endReason", "declined", "winner", null);
        declined.post("join", "{'player': 'bob'}").isProblem(409, "game-over");
        APP.create(challenge).post("resign", "{'player': 'ann'}").has("endReason", "cancelled");
    }

    @Test
    void onePlayerCannotHoldBothSeats() {
        APP.post("/v1/games", "{'red': {'player': 1}, 'yellow': {'player': '1'}}")
                .blames("/yellow/player");
        APP.create("{'red': {'player': 'ann'}, 'yellow': {'open': true}}")
                .post("join", "{'player': 'ann'}")
                .isProblem(403, "forbidden");
    }

    @Test
    void anAppNamesWhichOfTwoPlayersActs() {
        Table table = APP.create("{'red': {'player': 'ann'}, 'yellow': {'player': 80351110224678912}}");
        table.drop(4).blames("/player");
        table.post("moves", "{'column': 4, 'player': 'eve'}").isProblem(403, "not-a-player");
        table.post("moves", "{'column': 4, 'player': 'ann', 'seat': 'yellow'}").isProblem(403, "forbidden");
        table.post("moves", "{'column': 4, 'player': '80351110224678912'}")
                .isProblem(409, "not-your-turn")
                .has("game.red.player", "ann");
        table.post("moves", "{'column': 4, 'player': 'ann'}").is(200);
        table.post("draw", "{'player': 'ann'}").has("drawOffer", "red");
        table.delete("draw?player=80351110224678912").has("drawOffer", null);
    }

    @Test
    void undoBetweenTwoPeopleIsAnOffer() {
        Table red = NOBODY.create(Table.OPEN_SEAT);
        Table yellow = red.joinedByFriend();
        red.post("undo").isProblem(409, "nothing-to-undo");
        red.drop(4);
        yellow.drop(5);

        yellow.post("undo", "{'accept': true}").isProblem(409, "no-offer");
        red.post("undo").has("undoOffer", "red", "moves", "45", "version", 5);
        red.post("undo").has("version", 5);
        red.post("undo", "{'accept': true}").isProblem(409, "no-offer");
        yellow.post("undo", "{'accept': true}").has("moves", "", "turn", "red", "undoOffer", null);
    }

    @Test
    void aDrawIsAgreedDeclinedOrClearedByAMoveThatItDoesNotMakeStale() {
        Table red = NOBODY.create("{'yellow': {'open': true}, 'turnSeconds': 600}");
        Table yellow = red.joinedByFriend();
        String deadline = red.read().text("deadline");

        yellow.post("draw").has("drawOffer", "yellow", "version", 3, "deadline", deadline);
        red.delete("draw").has("drawOffer", null, "version", 4);
        red.delete("draw").isProblem(409, "no-offer");
        yellow.post("draw");
        red.post("moves", "{'column': 4, 'version': 1}").isProblem(409, "stale-version");
        red.post("moves", "{'column': 4, 'version': 2}").has("drawOffer", null, "version", 6);
        red.post("draw");
        yellow.post("draw", "{'accept': true}").has("status", "drawn", "endReason", "agreement", "series.draws", 1);
    }

    @Test
    void aRematchWaitsForTheEndAndKeepsBothTokens() {
        Table red = NOBODY.create(Table.OPEN_SEAT);
        Table yellow = red.joinedByFriend();
        red.post("rematch").isProblem(409, "game-not-over");
        red.post("resign");

        Table next = yellow.rematch();
        next.drop(4).has("series.yellow", 1, "yellow.name", "Bob");
        next.as(red.caller()).drop(4).is(200);
    }

    @Test
    void someoneWhoJoinsAnAppsGameIsNotAtItsMakersScreen() {
        Table table = APP.create("{'red': {'name': 'Ann'}, 'yellow': {'open': true}}");
        table.post("join", "{'player': 'bob'}").is(200);
        table.play("44");

        table.post("rematch", "{'player': 'bob'}").isProblem(409, "game-not-over");
        table.post("undo").has("moves", "44", "undoOffer", "red");
        table.post("resign");
        table.rematch().post("rematch", "{'player': 'bob'}").isProblem(409, "game-not-over");
    }

    @Test
    void aRematchThatWasDeletedCanBeAskedForAgain() {
        Table table = NOBODY.create("{'moves': '121212'}");
        table.drop(1);
        Table deleted = table.rematch();
        table.caller().delete(deleted.path()).is(204);

        Table next = table.rematch();

        next.created().has("series.game", 2, "series.red", 1, "status", "active");
        assertThat(table.rematch().id()).isEqualTo(next.id()).isNotEqualTo(deleted.id());
        table.read().has("rematchId", next.id());
    }

    @Test
    void atOneScreenUndoTakesBackOneDiscAtOnce() {
        Table table = NOBODY.create("");
        table.play("445");
        table.post("undo").has("moves", "44", "turn", "red");
        table.post("undo").has("moves", "4", "turn", "yellow");
        table.post("undo", "{'seat': 'red'}").has("moves", "4", "undoOffer", "red");
        table.play("545454").has("winner", "red");
        table.post("undo").has("status", "active", "moves", "454545");
    }
}
