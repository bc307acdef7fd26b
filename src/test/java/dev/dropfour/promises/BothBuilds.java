package dev.dropfour.promises;

import static org.awaitility.Awaitility.await;

import dev.dropfour.harness.Client;
import dev.dropfour.harness.Replicas;
import dev.dropfour.harness.Reply;
import dev.dropfour.harness.Service;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * The middle of a rolling upgrade: a released replica is in use when a present one starts and migrates the schema.
 * Test classes share one pair for each release.
 */
final class BothBuilds {
    private static final Map<Release, BothBuilds> STARTED = new EnumMap<>(Release.class);

    final Service released;
    final Service present;
    final Client botOnReleased;
    final Client botOnPresent;

    /** At one screen, with no moves. */
    final Reply createdBeforeTheMigration;

    /** An app's game whose open seat a player took, beside a person with no player. */
    final Reply joinedBeforeTheMigration;

    /** Each script, half played. Release 1.0 has none. */
    final List<ScriptedGame> begunBeforeTheMigration = new ArrayList<>();

    private BothBuilds(Release release) throws Exception {
        Map<String, String> settings = newDatabase("upgrade_" + release);
        if (release != Release.V1_0) {
            settings = Service.settings(settings, threeApps(Replicas.SHARED.receiver.url()));
        }
        released = release.service("upgrade", settings);
        present = new Service("upgrade-from-" + release.number, settings);
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            released.kill();
            present.kill();
        }));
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
        if (release != Release.V1_0) {
            for (Script script : Script.ALL) {
                begunBeforeTheMigration.add(
                        new ScriptedGame(script, released).play(script.steps().size() / 2, released));
            }
        }
        startWarm(present);
    }

    static BothBuilds of(Release release) {
        return STARTED.computeIfAbsent(release, unused -> {
            try {
                return new BothBuilds(release);
            } catch (Exception e) {
                throw new IllegalStateException(e);
            }
        });
    }

    /** Makes an empty database, and gives the settings of a service on it. */
    static Map<String, String> newDatabase(String name) throws Exception {
        return Service.settings(
                Replicas.SHARED.postgres.newDatabase(name.toLowerCase(Locale.ROOT)),
                "DROPFOUR_APP_KEYS=bot:" + Replicas.APP_KEY,
                "DROPFOUR_RATE_LIMIT_ENABLED=false");
    }

    /** Adds an app whose webhooks go to the address, and another for the scripted games. */
    static String[] threeApps(String url) {
        return new String[] {
            "DROPFOUR_APP_KEYS=bot:%s,hooked:%s,scripted:%s"
                    .formatted(Replicas.APP_KEY, Replicas.HOOKED_KEY, ScriptedGame.APP_KEY),
            "DROPFOUR_WEBHOOKS=hooked:" + url,
            "DROPFOUR_WEBHOOK_SECRETS=hooked:" + Replicas.WEBHOOK_SECRET
        };
    }

    /** A process that has just started may answer its first requests with a 503. */
    static void startWarm(Service service) throws Exception {
        Client client = service.start().client();
        await().atMost(Duration.ofSeconds(30))
                .until(() -> client.post("/v1/games", "").status() == 201);
    }
}
