package dev.dropfour.tools.load;

import static dev.dropfour.tools.load.Throughput.APP_MOVES;
import static dev.dropfour.tools.load.Throughput.CONNECTIONS;
import static dev.dropfour.tools.load.Throughput.MOVES;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ThreadLocalRandom;

/** How fast requests are answered when the solver is busy or the table is large. */
final class Requests {
    private static final int LABEL_SIZE = 500;

    private Requests() {}

    static void whileTheSolverIsSaturated(Replica service, Duration time) throws Exception {
        ExecutorService background = Executors.newFixedThreadPool(2);
        try {
            Future<Load> analysis = background.submit(() -> Load.run(
                    service.port(),
                    CONNECTIONS,
                    time,
                    connection -> () ->
                            connection.call("GET /v1/position/analysis?line=true&moves=" + randomOpening(), "", "")));
            Future<Load> computer = background.submit(() -> Load.run(
                    service.port(),
                    1,
                    time,
                    connection -> () -> connection.call(
                            "POST /v1/games",
                            "",
                            "{\"red\":{\"computer\":\"perfect\"},\"moves\":\"" + randomOpening() + "\"}")));
            System.out.println("solver saturated\n  moves between people, 4 connections: "
                    + Load.run(service.port(), 4, time, MOVES));
            System.out.println("  perfect's moves, 1 connection: " + computer.get());
            System.out.println("  analysis, " + CONNECTIONS + " connections: " + analysis.get());
        } finally {
            background.shutdownNow();
        }
    }

    static void asTheTableGrows(Replica service, BenchmarkDatabase database, Duration time) throws Exception {
        String others = "'guild:' || n % 5000 || '/channel:' || n % 7";
        // The measured label's games are the oldest, which is the hard case for a list of the newest.
        database.addGames(1, LABEL_SIZE, "'guild:measured/channel:' || n % 7");
        database.addGames(LABEL_SIZE + 1, 100_000, others);
        medians(service, database, time);
        List<Double> before = medians(service, database, time);
        database.addGames(100_001, 1_000_000, others);
        List<Double> after = medians(service, database, time);
        System.out.println("median latency at 100,000 and 1,000,000 games, for a label of " + LABEL_SIZE);
        List<String> names = List.of("move", "list", "scoreboard", "scoreboard with no label");
        for (int i = 0; i < names.size(); i++) {
            System.out.printf(
                    "  %s: %.2f ms, %.2f ms (%.2f times)%n",
                    names.get(i), before.get(i), after.get(i), after.get(i) / before.get(i));
        }
    }

    private static List<Double> medians(Replica service, BenchmarkDatabase database, Duration time) throws Exception {
        database.settle();
        List<Double> medians = new ArrayList<>();
        for (Load.Workload client :
                List.of(APP_MOVES, inLabel("games"), inLabel("players"), Requests::wholeScoreboard)) {
            medians.add(Load.run(service.port(), 1, time.dividedBy(3), client).millis(0.5));
        }
        return medians;
    }

    private static Load.Step wholeScoreboard(LeanConnection connection) {
        return () -> connection.call("GET /v1/players", Replica.APP_KEY, "");
    }

    private static Load.Workload inLabel(String route) {
        return connection -> () -> connection.call("GET /v1/" + route + "?label=guild:measured", Replica.APP_KEY, "");
    }

    private static String randomOpening() {
        return Searches.randomOpening(ThreadLocalRandom.current());
    }
}
