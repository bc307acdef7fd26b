package dev.dropfour.promises;

import static dev.dropfour.promises.BothBuilds.startWarm;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.dropfour.harness.Client;
import dev.dropfour.harness.Events;
import dev.dropfour.harness.Replicas;
import dev.dropfour.harness.Reply;
import dev.dropfour.harness.Service;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;

/** The two builds share one database. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
abstract class UpgradeFromRelease {
    private static final int[] RED_WINS = {1, 2, 1, 2, 1, 2, 1};

    final Release release;
    final BothBuilds builds;
    final Service released;
    final Service present;
    final Client botOnReleased;
    final Client botOnPresent;

    UpgradeFromRelease(Release release) {
        this.release = release;
        builds = BothBuilds.of(release);
        released = builds.released;
        present = builds.present;
        botOnReleased = builds.botOnReleased;
        botOnPresent = builds.botOnPresent;
    }

    @Test
    void theyPlayAGameFromBeforeTheMigrationTurnAbout() {
        playTurnAbout(builds.createdBeforeTheMigration, present, released);
    }

    @Test
    void theyPlayTurnAboutWhicheverCreatedTheGame() {
        playTurnAbout(released.client().newGame(""), present, released);
        playTurnAbout(present.client().newGame(""), released, present);
    }

    @Test
    @Order(Integer.MAX_VALUE)
    void theReleasedBuildRestartsOnTheMigratedSchemaAndPlaysOn() throws Exception {
        released.terminate().awaitExit();
        startWarm(released);

        playTurnAbout(present.client().newGame(""), released, present);
        playTurnAbout(released.client().newGame(""), present, released);
    }

    @Test
    void theReleasedBuildStartsOnADatabaseThatThePresentOneMadeAndEndsItsOverdueGames() throws Exception {
        Map<String, String> settings = BothBuilds.newDatabase("present_first_" + release);
        try (Service first = new Service("present-before-" + release.number, settings);
                Service second = release.service("second", settings)) {
            startWarm(first);
            startWarm(second);

            Reply game = first.client().newGame("");

            second.client().play(game, 4);

            first.client().play(game, 5).has("moves", "45");

            try (Events events = second.client().as(Replicas.APP_KEY).follow("/v1/events")) {
                events.lastId();
                Reply brief = first.client().as(Replicas.APP_KEY).newGame("{'turnSeconds': 2}");
                first.kill();

                await().until(() -> events.of(brief.text("id")).stream()
                        .anyMatch(state -> state.path("endReason").asText().equals("timeout")));
            }
        }
    }

    @Test
    void aGameThatWasJoinedBeforeTheMigrationIsNoLongerOneScreenOnEither() {
        for (Client bot : List.of(botOnReleased, botOnPresent)) {
            bot.post(builds.joinedBeforeTheMigration.path() + "/rematch", "{'player': 'bob'}")
                    .isProblem(409, "game-not-over");
        }
    }

    @Test
    void anInviteFromOneIsTakenOnTheOther() {
        for (List<Service> order : List.of(List.of(released, present), List.of(present, released))) {
            Client first = order.get(0).client();
            Client second = order.get(1).client();
            Reply ann = first.newGame("{'yellow': {'open': true}}");

            Reply bob = second.post(ann.path() + "/join", "{'invite': '" + ann.text("invite") + "'}")
                    .is(200);

            second.play(ann, 4);
            assertThat(first.play(bob, 3).text("moves")).isEqualTo("43");
        }
    }

    @Test
    void anAppsStreamOnEitherSeesAMoveOnTheOther() throws Exception {
        try (Events onReleased = botOnReleased.follow("/v1/events");
                Events onPresent = botOnPresent.follow("/v1/events")) {
            onReleased.lastId();
            onPresent.lastId();

            onReleased.awaitState(botOnPresent.play(botOnPresent.newGame(""), 4));
            onPresent.awaitState(botOnReleased.play(botOnReleased.newGame(""), 4));
        }
    }

    @Test
    void thePresentBuildRepeatsTheReleasedOnesReplies() {
        repeatAcross(released, present, true);
    }

    /** Release 1.0 cannot read the stored reply. After its 5xx a client repeats the request again. */
    @Test
    void theReleasedBuildNeverActsOnARepeatOfWhatThePresentOneDid() {
        repeatAcross(present, released, release != Release.V1_0);
    }

    @Test
    void aScoreboardOnEitherCountsGamesFinishedOnEither() {
        String body = "{'label': 'club/scores', 'red': {'player': 'ann'}, 'yellow': {'player': 'bob'}}";
        List<Client> bots = List.of(botOnReleased, botOnPresent);
        int games = 0;
        for (Client creator : bots) {
            for (Client finisher : bots) {
                Reply game = creator.newGame(body);
                finisher.post(game.path() + "/resign", "{'player': 'bob'}").is(200);
                assertAnnHasBeatenBob(++games);
            }
        }

        for (Client eraser : bots) {
            String id = eraser.get("/v1/games?label=club/scores")
                    .json()
                    .at("/games/0/id")
                    .asText();
            eraser.send("DELETE", "/v1/games/" + id, "").join().is(204);
            assertAnnHasBeatenBob(--games);
        }
    }

    private void assertAnnHasBeatenBob(int times) {
        JsonNode expected = Reply.parse("""
                [{"player": "ann", "wins": %d, "losses": 0, "draws": 0},
                 {"player": "bob", "wins": 0, "losses": %<d, "draws": 0}]""".formatted(times));
        for (Client bot : List.of(botOnReleased, botOnPresent)) {
            for (String query : List.of("", "?label=club", "?label=club/scores")) {
                Release.assertKeeps(
                        bot.get("/v1/players" + query).is(200).json().path("players"), expected, query);
                Release.assertKeeps(bot.get("/v1/players/ann" + query).is(200).json(), expected.get(0), query);
            }
        }
    }

    private void playTurnAbout(Reply game, Service red, Service yellow) {
        for (int i = 0; i < RED_WINS.length; i++) {
            (i % 2 == 0 ? red : yellow).client().play(game, RED_WINS[i]);
            Release.assertKeeps(
                    present.client().get(game.path()).is(200).json(),
                    released.client().get(game.path()).is(200).json(),
                    "game");
        }
        Reply end = present.client().get(game.path());
        assertThat(end.text("moves")).isEqualTo("1212121");
        assertThat(end.text("winner")).isEqualTo("red");
    }

    /** The games are at one screen and no request names a version, so only its key keeps a repeat from acting. */
    private void repeatAcross(Service first, Service second, boolean mustReply) {
        String label = UUID.randomUUID().toString();
        Repeater repeater = new Repeater(first, second, mustReply);

        Reply ofApp = repeater.post(Replicas.APP_KEY, "/v1/games", "{'label': '" + label + "'}");
        Reply anonymous = repeater.post("", "/v1/games", "");

        assertThat(botOnPresent.get("/v1/games?label=" + label).json().get("games"))
                .hasSize(1);
        for (Reply game : List.of(ofApp, anonymous)) {
            String secret = game.json().path("token").asText(Replicas.APP_KEY);
            for (int column = 1; column <= 3; column++) {
                repeater.post(secret, game.path() + "/moves", "{'column': " + column + "}");
            }
            Reply last = repeater.post(secret, game.path() + "/undo", "");

            Reply now = present.client().get(game.path());
            assertThat(now.text("moves")).isEqualTo("12");
            assertThat(now.version()).isEqualTo(last.version());
        }
    }

    private record Repeater(Service first, Service second, boolean mustReply) {
        /** Sends one keyed request to each service, and gives the first reply. An empty secret is nobody's. */
        Reply post(String secret, String path, String body) {
            String key = UUID.randomUUID().toString();
            Reply reply = client(first, secret).keyed(key).post(path, body);
            assertThat(reply.status()).as(reply::toString).isIn(200, 201);

            Reply repeat = client(second, secret).keyed(key).post(path, body);
            if (mustReply) {
                Release.assertKeeps(repeat.is(reply.status()).json(), reply.json(), path);
            } else if (repeat.status() < 500) {
                Release.assertKeeps(reply.json(), repeat.is(reply.status()).json(), path);
            }
            return reply;
        }

        private static Client client(Service service, String secret) {
            return secret.isEmpty() ? service.client() : service.client().as(secret);
        }
    }
}
