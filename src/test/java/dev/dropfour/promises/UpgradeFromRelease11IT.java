package dev.dropfour.promises;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.dropfour.harness.Client;
import dev.dropfour.harness.Events;
import dev.dropfour.harness.Person;
import dev.dropfour.harness.Postgres;
import dev.dropfour.harness.Receiver;
import dev.dropfour.harness.Replicas;
import dev.dropfour.harness.Reply;
import dev.dropfour.harness.SeatedGame;
import dev.dropfour.harness.Service;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@Release.Needed
class UpgradeFromRelease11IT extends UpgradeFromRelease {
    private static final Map<Script, ScriptedGame> MODELS = new HashMap<>();

    /** The build that goes first. */
    enum First {
        RELEASED,
        PRESENT
    }

    UpgradeFromRelease11IT() {
        super(Release.V1_1);
    }

    @ParameterizedTest
    @EnumSource
    void everyKindOfGameIsPlayedTurnAbout(First first) throws Exception {
        playTogether(newGames(other(first)), one(first), other(first));
    }

    @Test
    void everyKindOfGameFromBeforeTheMigrationIsPlayedTurnAbout() throws Exception {
        playTogether(builds.begunBeforeTheMigration, present, released);
    }

    @Test
    void theReleasedBuildFollowsEveryKindOfGameThatThePresentOnePlays() throws Exception {
        playTogether(newGames(present), present, present);
    }

    @ParameterizedTest
    @EnumSource
    void anAppsStreamResumesOnEitherWithWhatTheOtherWrote(First first) throws Exception {
        Client writer = bot(other(first));
        Reply moved = writer.newGame("");
        Reply annotated = writer.newGame("");
        String resumeId;
        try (Events events = bot(one(first)).follow("/v1/events")) {
            resumeId = events.lastId();
        }
        List<Reply> changes = List.of(
                writer.play(moved, 4),
                writer.put(annotated.path() + "/metadata", "{'a': 'b'}").is(200),
                writer.newGame(""));

        for (Service service : List.of(one(first), other(first))) {
            try (Events events = bot(service).with("Last-Event-ID", resumeId).follow("/v1/events")) {
                changes.forEach(events::awaitState);
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void aGamesStreamAndLongPollSeeAMoveOnTheOther(First first) throws Exception {
        Reply game = bot(one(first)).newGame("{" + Person.BLITZ + "}");
        try (Events events = one(first).client().follow(game.path() + "/events")) {
            events.awaitState(game);
            CompletableFuture<Reply> poll = one(first).client().send("GET", game.path() + "?after=1&wait=25", "");

            events.awaitState(bot(other(first)).play(game, 4));

            poll.join().is(200).has("moves", "4");
        }
    }

    @Test
    void ofMovesOnBothAtOnceOneCounts() {
        for (int round = 0; round < 20; round++) {
            Reply game = botOnPresent.newGame("{" + Person.BLITZ + "}");
            List<CompletableFuture<Reply>> sent = IntStream.range(0, 4)
                    .mapToObj(i -> (i % 2 == 0 ? botOnPresent : botOnReleased)
                            .keyed(fresh())
                            .send("POST", game.path() + "/moves", "{'column': 4, 'version': 1}"))
                    .toList();

            assertThat(sent).map(reply -> reply.join().status()).containsExactlyInAnyOrder(200, 409, 409, 409);
            readOnBoth(Replicas.APP_KEY, game.path()).has("moves", "4", "version", 2);
        }
    }

    @Test
    void aKeyedMoveOnBothAtOnceIsMadeOnce() {
        for (int round = 0; round < 20; round++) {
            Reply game = botOnReleased.newGame("");
            String key = fresh();
            List<CompletableFuture<Reply>> sent = List.of(botOnPresent, botOnReleased).stream()
                    .map(bot -> bot.keyed(key).send("POST", game.path() + "/moves", "{'column': 4}"))
                    .toList();

            sent.forEach(reply -> reply.join().is(200).has("moves", "4"));
            readOnBoth(Replicas.APP_KEY, game.path()).has("moves", "4");
        }
    }

    @ParameterizedTest
    @EnumSource
    void aKeyThatOneHasUsedIsRefusedByTheOtherForAnotherRequest(First first) {
        Reply game = bot(one(first)).newGame("");
        String key = fresh();
        bot(one(first)).keyed(key).play(game, 4);

        bot(other(first))
                .keyed(key)
                .post(game.path() + "/moves", "{'column': 5}")
                .isProblem(422, "idempotency-key-reused");
    }

    @ParameterizedTest
    @EnumSource
    void aQuickMatchOnOneIsFoundOnTheOtherAndRatedOnBoth(First first) {
        String ladder = fresh();
        String terms = "'rated': true, 'ladder': '%s', 'variant': {'columns': 8}, 'remindSeconds': 5, %s"
                .formatted(ladder, Person.BLITZ);
        Reply waiting = bot(one(first)).post("/v1/matches", "{'player': 'cy', " + terms + "}");
        bot(other(first))
                .post("/v1/matches", "{'player': 'cy', " + terms + "}")
                .has("id", waiting.text("id"), "status", "waiting");

        Reply game = bot(other(first))
                .post("/v1/matches", "{'player': 'di', " + terms + "}")
                .has("id", waiting.text("id"), "status", "active", "matched", true);

        for (int i = 0; i < 7; i++) {
            String player = game.text("first").equals("red") == (i % 2 == 0) ? "cy" : "di";
            bot(i % 2 == 0 ? one(first) : other(first))
                    .post(game.path() + "/moves", "{'column': %d, 'player': '%s'}".formatted(i % 2 + 1, player))
                    .is(200);
        }
        readOnBoth(Replicas.APP_KEY, game.path())
                .has("winner", game.text("first"), game.text("first") + ".ratingChange", 162);
        readOnBoth(Replicas.APP_KEY, "/v1/leaderboard?ladder=" + ladder)
                .has("entries.rating", "[1662, 1338]", "entries.rank", "[1, 2]");
    }

    @ParameterizedTest
    @EnumSource
    void aClockThatRunsOutCostsTheRatingOnce(First first) throws Exception {
        Person ann = Person.of(bot(one(first)));
        Person bob = Person.of(bot(other(first)));
        SeatedGame game = bot(one(first))
                .create("{%s, 'rated': true, 'clock': {'initialSeconds': 3}}".formatted(ann.versus(bob)));
        ann.play(game, bob, "44");

        await().untilAsserted(
                        () -> bot(other(first)).get("/v1/players/" + ann.id()).has("losses", 1));

        readOnBoth(Replicas.APP_KEY, game.path())
                .has("endReason", "timeout", "version", 4, "clock.redMs", 0, "red.ratingChange", -162);
        readOnBoth(ann.token(), "/v1/me").has("losses", 1, "ratings[0].games", 1, "ratings[0].rating", 1338);
    }

    @ParameterizedTest
    @EnumSource
    void aGuestOfOneIsRenamedAndRevokedOnTheOther(First first) {
        Person guest = Person.guest(one(first).client(), "Ann");
        Client elsewhere = other(first).client().as(guest.token());
        SeatedGame game = guest.create("{'yellow': {'computer': 'easy'}}");
        elsewhere.patch("/v1/me", "{'name': 'Anna'}").is(200);
        String second = elsewhere.post("/v1/me/tokens", "").is(201).text("token");

        readOnBoth(second, "/v1/me").has("name", "Anna");
        readOnBoth(second, "/v1/games").has("games.id", List.of(game.id()));
        other(first).client().as(second).delete("/v1/me/tokens").is(204);
        guest.client().get("/v1/me").isProblem(401, "unauthorized");
    }

    @ParameterizedTest
    @EnumSource
    void oneErasesAPlayerWhoseGamesTheOtherStored(First first) throws SQLException {
        Client writer = bot(other(first));
        Person ann = Person.of(writer);
        Person bob = Person.of(writer);
        String name = fresh();
        ann.client().patch("/v1/me", "{'name': '" + name + "'}").is(200);
        String terms =
                "{%s, 'rated': true, %s, 'metadata': {'who': '%s'}}".formatted(ann.versus(bob), Person.BLITZ, name);
        SeatedGame won = writer.keyed(name).create(terms).as(writer);
        ann.play(won, bob, "1212121");
        SeatedGame underWay = writer.create(terms);
        ann.play(underWay, bob, "44");
        SeatedGame waiting = ann.match("{'pool': '" + fresh() + "'}");
        assertThat(tablesThatHold(ann.id())).contains("game", "player", "rating");

        bot(one(first)).delete("/v1/players/" + ann.id()).is(204);

        JsonNode erased = readOnBoth(Replicas.APP_KEY, won.path())
                .has("red", "[erased:true]", "metadata", null, "winner", "red", "yellow.ratingChange", -162)
                .json();
        readOnBoth(Replicas.APP_KEY, underWay.path()).has("red", "[erased:true]", "winner", "yellow");
        readOnBoth(Replicas.APP_KEY, waiting.path()).has("status", "abandoned");
        readOnBoth(bob.token(), "/v1/me").has("wins", 1, "losses", 1, "ratings[0].games", 2);
        readOnBoth(Replicas.APP_KEY, "/v1/players/" + ann.id()).has("wins", 0, "ratings", "[]");
        for (Service service : List.of(released, present)) {
            service.client().as(ann.token()).get("/v1/me").isProblem(401, "unauthorized");
            service.client().as(bob.token()).post(won.path() + "/rematch", "").isProblem(409, "player-erased");
            Reply repeat = bot(service).keyed(name).newGame(terms);
            repeat.has("id", won.id(), "red", "[erased:true]", "version", erased.get("version"));
        }
        assertThat(tablesThatHold(name)).isEmpty();
        if (one(first) == released) {
            // It does not know the newer tables, so docs/operation.md says to repeat its erasures.
            assertThat(tablesThatHold(ann.id())).containsOnly("seek");
            bot(present).delete("/v1/players/" + ann.id()).is(204);
        }
        assertThat(tablesThatHold(ann.id())).isEmpty();
    }

    @ParameterizedTest
    @EnumSource
    void eachChangeOnEitherIsSentToTheWebhook(First first) {
        Receiver receiver = Replicas.SHARED.receiver;
        Client one = one(first).client().as(Replicas.HOOKED_KEY);
        Client other = other(first).client().as(Replicas.HOOKED_KEY);
        // A clock's first turn has all of its time, so the reminder is due at once.
        Reply game =
                one.newGame("{'clock': {'initialSeconds': 3600}, 'remindSeconds': 3600, 'metadata': {'chat': '1'}}");
        receiver.awaitAbout(game.text("id"), 2);
        other.play(game, 4);
        receiver.awaitAbout(game.text("id"), 4);
        one.post(game.path() + "/resign", "").is(200);

        assertThat(receiver.awaitAbout(game.text("id"), 5))
                .allMatch(hook -> hook.data().at("/metadata/chat").asText().equals("1"))
                .map(Receiver.Received::type)
                .containsExactlyInAnyOrder(
                        "game.created", "game.reminder", "game.moved", "game.reminder", "game.ended");
    }

    /**
     * Plays the games a step at a time, with the two builds writing in turn. After each step, both builds repeat its
     * reply, read the game alike, and send it down the app's stream.
     */
    private void playTogether(List<ScriptedGame> games, Service writer, Service nextWriter) throws Exception {
        try (Events onReleased = released.client().as(ScriptedGame.APP_KEY).follow("/v1/events");
                Events onPresent = present.client().as(ScriptedGame.APP_KEY).follow("/v1/events")) {
            onReleased.lastId();
            onPresent.lastId();
            for (int round = 0; !games.stream().allMatch(ScriptedGame::isOver); round++) {
                List<Reply> ofTheApp = new ArrayList<>();
                for (ScriptedGame game :
                        games.stream().filter(game -> !game.isOver()).toList()) {
                    Reply reply = stepAndCompare(game, round % 2 == 0 ? writer : nextWriter);
                    if (game.script.isOfTheApp()) {
                        ofTheApp.add(reply);
                    }
                }
                ofTheApp.forEach(onReleased::awaitState);
                ofTheApp.forEach(onPresent::awaitState);
            }
        }
        for (ScriptedGame game : games) {
            ScriptedGame model =
                    MODELS.computeIfAbsent(game.script, script -> new ScriptedGame(script, released).finish(released));
            game.assertPlayedLike(model, released);
        }
    }

    private Reply stepAndCompare(ScriptedGame game, Service writer) {
        boolean keyed = game.nextIsKeyed();
        Reply reply = game.step(writer);
        if (keyed) {
            Function<Service, Reply> request = game.keyedRequests.get(game.keyedRequests.size() - 1);
            JsonNode fromReleased = request.apply(released).is(reply.status()).json();
            JsonNode fromPresent = request.apply(present).is(reply.status()).json();
            Release.assertKeeps(fromPresent, fromReleased, game + ", repeated");
            Release.assertKeeps(fromPresent, reply.json(), game + ", repeated");
        }
        for (String secret : game.secrets()) {
            readOnBoth(secret, reply.path()).has("version", reply.version());
        }
        return reply;
    }

    /** Gives the present build's reply. */
    private Reply readOnBoth(String secret, String path) {
        Reply reply = present.client().as(secret).get(path).is(200);
        Release.assertKeeps(
                reply.json(), released.client().as(secret).get(path).is(200).json(), path);
        return reply;
    }

    private static List<String> tablesThatHold(String text) throws SQLException {
        List<String> found = new ArrayList<>();
        try (Connection connection = Replicas.SHARED.postgres.connect("upgrade_v1_1")) {
            for (String table :
                    Postgres.sql(connection, "select tablename from pg_tables where schemaname = 'public'")) {
                String rows = "select 1 from " + table + " whole where strpos(cast(whole as text), ?) > 0";
                if (!Postgres.sql(connection, rows, text).isEmpty()) {
                    found.add(table);
                }
            }
        }
        return found;
    }

    private static List<ScriptedGame> newGames(Service enrolling) {
        return Script.ALL.stream()
                .map(script -> new ScriptedGame(script, enrolling))
                .toList();
    }

    private Service one(First first) {
        return first == First.RELEASED ? released : present;
    }

    private Service other(First first) {
        return first == First.RELEASED ? present : released;
    }

    private static Client bot(Service service) {
        return service.client().as(Replicas.APP_KEY);
    }

    private static String fresh() {
        return UUID.randomUUID().toString();
    }
}
