package dev.dropfour.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.dropfour.harness.Client;
import dev.dropfour.harness.Person;
import dev.dropfour.harness.Postgres;
import dev.dropfour.harness.Replicas;
import dev.dropfour.harness.Reply;
import dev.dropfour.harness.SeatedGame;
import dev.dropfour.harness.Service;
import java.sql.Connection;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Two replicas with the rate limits on and the safe choices for rated play, behind a proxy on loopback. */
class SafeSettingsIT {
    private static final String RATED = "{'rated': true, 'exclusive': true, " + Person.BLITZ + "}";
    private static final AtomicInteger ADDRESSES = new AtomicInteger();
    private static final List<Service> SERVICES = new ArrayList<>();

    private final Client app = from(0).as(Replicas.APP_KEY);

    @BeforeAll
    static void start() throws Exception {
        Map<String, String> settings = Service.settings(
                Replicas.SHARED.postgres.newDatabase("safe"),
                "DROPFOUR_APP_KEYS=bot:" + Replicas.APP_KEY,
                "DROPFOUR_GUEST_APP=bot",
                "DROPFOUR_GUEST_RETENTION=30d",
                "DROPFOUR_RATED_CLOCKS=180+2,60",
                "DROPFOUR_RATED_GUESTS=false",
                "DROPFOUR_SIGN_IN_ISSUERS=google:" + Replicas.SHARED.issuers.url("google"),
                "DROPFOUR_SIGN_IN_AUDIENCES=google:client-of-google",
                "DROPFOUR_TRUSTED_PROXIES=127.0.0.1/32");
        SERVICES.add(new Service("safe-a", settings).launch());
        SERVICES.add(new Service("safe-b", settings).start());
        SERVICES.get(0).start();
    }

    @AfterAll
    static void stop() {
        SERVICES.forEach(Service::kill);
    }

    @Test
    void friendsHaveNoQueueOfTheirOwnAndGuestsNoRatedMatch() {
        Client friend = signedIn(0).client();
        Person guest = Person.guest(from(1), "Ann");

        assertThat(friend.post("/v1/matches", "{'rated': true, 'turnSeconds': 54321}")
                        .blames("/turnSeconds")
                        .text("detail"))
                .contains("180+2, 60");
        friend.post("/v1/matches", "{'rated': true, 'clock': {'initialSeconds': 180}}")
                .blames("/clock");
        friend.post("/v1/matches", "{'rated': true, 'turnSeconds': 60, 'remindSeconds': 17}")
                .blames("/remindSeconds");
        friend.post("/v1/matches", "{'rated': true, 'turnSeconds': 60, 'pool': 'ours'}")
                .blames("/pool");
        guest.client().post("/v1/matches", RATED).isProblem(403, "sign-in-required");
        guest.match("{'turnSeconds': 54321}");
        guest.client().get("/v1/service").has("ratedClocks", List.of("180+2", "60"), "ratedGuests", false);
    }

    @Test
    void aGuestHasNoRatedRematchOfAMatch() {
        Person guest = Person.guest(from(0), "Ann");
        Person other = signedIn(1);
        app.post("/v1/matches", "{'player': '%s', 'rated': true, 'turnSeconds': 77}".formatted(guest.id()))
                .is(200);
        Reply paired =
                app.post("/v1/matches", "{'player': '%s', 'rated': true, 'turnSeconds': 77}".formatted(other.id()));
        SeatedGame game = new SeatedGame(paired, app);
        game.playForBoth("1212121");

        guest.in(game).post("rematch").isProblem(403, "sign-in-required");
        other.in(game).post("rematch").is(200);
        guest.in(game).post("rematch").isProblem(403, "sign-in-required");
    }

    @Test
    void oneWhoNeverMovesCatchesThreeOfTwentyHonestSeekers() {
        Person idler = signedIn(0);
        String terms = "{'rated': true, 'turnSeconds': 60}";
        List<Reply> asked = new ArrayList<>();
        List<SeatedGame> honest = new ArrayList<>();

        for (int i = 0; i < 20; i++) {
            asked.add(from(i).as(idler.token()).post("/v1/matches", terms));
            honest.add(signedIn(i).match(terms));
        }

        assertThat(asked.subList(3, 20))
                .allSatisfy(reply -> assertThat(Integer.parseInt(
                                reply.isProblem(429, "rate-limited").header("Retry-After")))
                        .isBetween(1, 60));
        idler.client().get("/v1/games").has("games.status", List.of("active", "active", "active"));
        assertThat(honest)
                .filteredOn(game -> game.read().text("status").equals("waiting"))
                .hasSize(1);
        idler.match("{'turnSeconds': 86400}");
    }

    @Test
    void aStrangerPutsTwoRematchesIntoAnOpponentsListAndThenWaits() {
        Person stranger = signedIn(0);
        Person victim = signedIn(1);
        stranger.match(RATED);
        SeatedGame game = new SeatedGame(victim.match(RATED).created(), app);
        game.playForBoth("1212121");

        List<Integer> statuses = new ArrayList<>();
        for (int i = 0; i < 30; i++) {
            Client client = from(i).as(stranger.token());
            Reply next = game.as(client).post("rematch");
            statuses.add(next.status());
            if (next.status() == 200) {
                game = new SeatedGame(next, client);
                game.post("resign").is(200);
            }
        }

        assertThat(statuses.subList(2, 30)).containsOnly(429);
        assertThat(victim.client().get("/v1/games").list("games")).hasSize(3);
    }

    @Test
    void aClassBehindOneAddressHasMoreThanItsAllowanceAndGuestsDoNot() {
        Client classroom = from(0);
        List<Client> students = Stream.generate(
                        () -> classroom.as(Person.of(app).token()))
                .limit(60)
                .toList();
        Client guest = classroom.as(Person.guest(classroom, "Ann").token());

        assertThat(IntStream.range(0, 5000)
                        .anyMatch(i -> guest.get("/v1/position").status() == 429))
                .isTrue();

        students.stream()
                .map(student -> student.send("GET", "/v1/position", ""))
                .toList()
                .forEach(reply -> reply.join().is(200));
        assertThat(IntStream.range(0, 5000)
                        .anyMatch(i -> students.get(0).get("/v1/position").status() == 429))
                .isTrue();
        students.get(1).get("/v1/position").is(200);
    }

    @Test
    void onlyAGuestWithNoSignInAndNoGameIsErasedInTime() throws Exception {
        Person unused = Person.guest(from(0), "Unused");
        Person played = Person.guest(from(1), "Played");
        played.create(SeatedGame.OPEN_SEAT);
        List<Person> kept = List.of(played, signedIn(0), Person.named(app, "guest-42"));
        try (Connection database = Replicas.SHARED.postgres.connect("safe")) {
            Postgres.sql(database, "update player set kept_since = now() - interval '31 days'");
        }
        Person young = Person.guest(from(0), "Young");

        await().until(() -> unused.client().get("/v1/me").status() == 401);

        Stream.concat(kept.stream(), Stream.of(young))
                .forEach(person -> person.client().get("/v1/me").is(200));
    }

    private static Person signedIn(int replica) {
        Client client = from(replica);
        return Person.of(client, client.post("/v1/sessions", Replicas.SHARED.issuers.signIn(OnReplicas.fresh())));
    }

    /** From an address that has not been used. */
    private static Client from(int replica) {
        return SERVICES.get(replica % 2).client().with("X-Forwarded-For", "192.0.2." + ADDRESSES.incrementAndGet());
    }
}
