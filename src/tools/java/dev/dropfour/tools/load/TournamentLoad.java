package dev.dropfour.tools.load;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A Swiss of the largest size, played to its end: how soon each round begins, what other games feel of that, and its standings. */
final class TournamentLoad {
    static final int ENTRANTS = 1024;

    private static final Duration WINDOW = Duration.ofSeconds(1);

    private static final ObjectMapper JSON = new ObjectMapper();

    /** Other games' moves are a share of their usual rate: until the round's games have begun, and in the whole of that second. */
    private record RoundStart(double seconds, double meanwhile, double inThatSecond) {}

    private final Replica service;
    private final LeanConnection connection;
    private final String path;
    private final Random random = new Random(1);

    private TournamentLoad(Replica service, LeanConnection connection) throws IOException {
        this.service = service;
        this.connection = connection;
        path = "/v1/tournaments/"
                + connection
                        .call("POST /v1/tournaments", Replica.APP_KEY, largest())
                        .field("id");
    }

    static String largest() {
        return IntStream.range(0, ENTRANTS)
                .mapToObj("{\"player\":\"e%s\",\"name\":\"Entrant %<s\"}"::formatted)
                .collect(Collectors.joining(
                        ",",
                        "{\"name\":\"Open\",\"format\":\"swiss\",\"gamesPerMatch\":1,\"turnSeconds\":3600,\"pauseSeconds\":0,\"players\":[",
                        "]}"));
    }

    static void measure(Replica service, Duration time) throws Exception {
        Load.run(service.port(), 1, time, Throughput.MOVES);
        try (LeanConnection connection = new LeanConnection(service.port())) {
            new TournamentLoad(service, connection).play(time);
        }
    }

    private void play(Duration time) throws Exception {
        List<RoundStart> starts = new ArrayList<>(List.of(startOf(1, () -> call("POST " + path + "/start", ""))));
        int rounds = call("GET " + path, "").required("rounds").asInt();
        for (int round = 1; round < rounds; round++) {
            starts.add(startOf(round + 1, playAllButOne(round)));
        }
        playAllButOne(rounds).run();
        Load standings = Load.run(
                service.port(),
                1,
                time,
                reader -> () -> reader.call("GET " + path + "/standings", Replica.APP_KEY, ""));
        System.out.printf("a Swiss of %,d: the median of its %d rounds (and their range)%n", ENTRANTS, rounds);
        System.out.printf(
                "  seconds until a round's games have begun: %s%n  other games' moves meanwhile: %s times their rate, and %s in that second%n  the last standings: %s%n",
                Throughput.spread("%.2f", starts.stream().mapToDouble(RoundStart::seconds)),
                Throughput.spread("%.2f", starts.stream().mapToDouble(RoundStart::meanwhile)),
                Throughput.spread("%.2f", starts.stream().mapToDouble(RoundStart::inThatSecond)),
                standings);
    }

    /** Gives the step that ends the last game. A player who drops no disc would be withdrawn, so each drops one. */
    private Load.Step playAllButOne(int round) throws Exception {
        Load.Step end = () -> {};
        for (JsonNode match :
                call("GET " + path + "/matches?round=" + round, "").required("matches")) {
            end.run();
            String game =
                    "POST /v1/games/" + match.required("gameIds").required(0).asText();
            call(game + "/moves", "{\"column\":1,\"seat\":\"red\"}");
            call(game + "/moves", "{\"column\":7,\"seat\":\"yellow\"}");
            end = () -> call(game + "/resign", random.nextBoolean() ? "{\"seat\":\"red\"}" : "{\"seat\":\"yellow\"}");
        }
        return end;
    }

    private RoundStart startOf(int round, Load.Step cause) throws Exception {
        LongAdder moves = new LongAdder();
        FutureTask<Load> others = new FutureTask<>(() -> Load.run(service.port(), 4, WINDOW.multipliedBy(5), other -> {
            Load.Step move = Throughput.MOVES.on(other);
            return () -> {
                move.run();
                moves.increment();
            };
        }));
        new Thread(others).start();
        Thread.sleep(WINDOW.toMillis());
        moves.reset();
        double usual = 1.0 / Load.time(() -> Thread.sleep(WINDOW.toMillis())) * moves.sumThenReset();
        long nanos = Load.time(() -> {
            cause.run();
            JsonNode seen = call("GET " + path, "");
            while (seen.path("round").asInt() < round) {
                seen = call("GET " + path + "?after=" + seen.required("version"), "");
            }
        });
        double meanwhile = moves.doubleValue() / nanos / usual;
        long rest = Load.time(() -> TimeUnit.NANOSECONDS.sleep(WINDOW.toNanos() - nanos));
        RoundStart start = new RoundStart(nanos / 1e9, meanwhile, moves.doubleValue() / (nanos + rest) / usual);
        others.get();
        return start;
    }

    private JsonNode call(String request, String body) throws IOException {
        return JSON.readTree(connection.call(request, Replica.APP_KEY, body).body());
    }
}
