package dev.dropfour.promises;

import static org.awaitility.Awaitility.await;

import dev.dropfour.harness.Client;
import dev.dropfour.harness.Postgres;
import dev.dropfour.harness.Replicas;
import dev.dropfour.harness.Reply;
import dev.dropfour.harness.Service;
import java.time.Duration;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.TestInstance;

/** The middle of a rolling upgrade: a released replica is in use when a present one starts and migrates the schema. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class OnBothBuilds {
    Service released;
    Service present;
    Client botOnReleased;
    Client botOnPresent;

    /** At one screen, with no moves. */
    Reply createdBeforeTheMigration;

    /** An app's game whose open seat a player took, beside a person with no player. */
    Reply joinedBeforeTheMigration;

    @BeforeAll
    void start() throws Exception {
        String database = getClass().getSimpleName().toLowerCase(Locale.ROOT);
        Postgres postgres = Replicas.SHARED.postgres;
        postgres.sql("create database " + database);
        Map<String, String> settings = Service.settings(
                postgres.settings(database),
                "DROPFOUR_APP_KEYS=bot:" + Replicas.APP_KEY,
                "DROPFOUR_RATE_LIMIT_ENABLED=false");
        released = Released.service(database + "-released", settings);
        present = new Service(database + "-present", settings);
        botOnReleased = released.client().as(Replicas.APP_KEY);
        botOnPresent = present.client().as(Replicas.APP_KEY);

        startWarm(released);
        createdBeforeTheMigration = released.client().newGame("");
        joinedBeforeTheMigration = botOnReleased.newGame("{'red': {'name': 'Ann'}, 'yellow': {'open': true}}");
        botOnReleased
                .post(joinedBeforeTheMigration.path() + "/join", "{'player': 'bob'}")
                .is(200);
        botOnReleased.play(joinedBeforeTheMigration, 4, 4);
        // The driver prepares a statement on the server at its fifth use, and a migration must not break those.
        for (int i = 0; i < 6; i++) {
            botOnReleased.keyed("before-" + i).play(botOnReleased.newGame(""), 4);
            botOnReleased.get("/v1/games").is(200);
        }
        startWarm(present);
    }

    @AfterAll
    void stop() {
        released.kill();
        present.kill();
    }

    /** A process that has just started may answer its first requests with a 503. */
    static void startWarm(Service service) throws Exception {
        Client client = service.start().client();
        await().atMost(Duration.ofSeconds(30))
                .until(() -> client.post("/v1/games", "").status() == 201);
    }
}
