package dev.dropfour.tools.load;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;

/** How much of its rate an app keeps while one address uses its whole allowance on the hardest requests. */
final class FairShares {
    /** The default limits, except that the app may go as fast as it can. */
    static final Map<String, String> SETTINGS = Map.of("DROPFOUR_RATE_LIMIT_APP_PER_SECOND", "1000000");

    private static final int ADDRESS_PER_SECOND = 19;
    private static final int APP_CONNECTIONS = 4;

    /** Lets the address's searches pile up before anything is measured. */
    private static final Duration HEAD_START = Duration.ofSeconds(3);

    private FairShares() {}

    /** Any reply to the app but a success ends the benchmark. */
    static void measure(Replica service, Duration time, int rounds) throws Exception {
        Map<String, Load.Workload> workloads = new LinkedHashMap<>();
        workloads.put(
                "hints",
                connection -> () -> connection.call("GET /v1/position/hint?moves=" + opening(16), Replica.APP_KEY, ""));
        workloads.put("moves between people", Throughput.APP_MOVES);
        for (String level : List.of("easy", "perfect")) {
            workloads.put(
                    "games against " + level,
                    connection -> () -> connection.call("POST /v1/games", Replica.APP_KEY, game(level, 16)));
        }
        run(service, workloads, time.multipliedBy(2));
        List<Map<String, Double>> alone = new ArrayList<>();
        List<Map<String, Double>> shared = new ArrayList<>();
        for (int i = 0; i < rounds; i++) {
            alone.add(run(service, workloads, time));
            try (AutoCloseable address = hardestRequests(service)) {
                Thread.sleep(HEAD_START.toMillis());
                shared.add(run(service, workloads, time));
            }
        }
        System.out.printf(
                "an app on %d connections, while an address sends %d hard requests a second%n",
                APP_CONNECTIONS, ADDRESS_PER_SECOND);
        for (String name : workloads.keySet()) {
            System.out.printf(
                    "  %s: %s a second alone, and %s of that beside it%n",
                    name,
                    Throughput.spread("%,.0f", alone.stream().mapToDouble(rates -> rates.get(name))),
                    Throughput.spread(
                            "%.2f",
                            IntStream.range(0, rounds)
                                    .mapToDouble(i -> shared.get(i).get(name)
                                            / alone.get(i).get(name))));
        }
    }

    private static Map<String, Double> run(Replica service, Map<String, Load.Workload> workloads, Duration time)
            throws Exception {
        Map<String, Double> rates = new HashMap<>();
        for (Map.Entry<String, Load.Workload> workload : workloads.entrySet()) {
            rates.put(
                    workload.getKey(),
                    Load.run(service.port(), APP_CONNECTIONS, time, workload.getValue())
                            .perSecond());
        }
        return rates;
    }

    /** Sends reviews and games against the perfect computer in turn, each on a connection that stays open, until closed. */
    private static AutoCloseable hardestRequests(Replica service) {
        List<LeanConnection> open = new CopyOnWriteArrayList<>();
        ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();
        Future<?> sending = timer.scheduleAtFixedRate(
                () -> {
                    try {
                        LeanConnection connection = new LeanConnection(service.port());
                        open.add(connection);
                        if (open.size() % 2 == 0) {
                            connection.send("GET /v1/position/review?timeLimitMs=10000&moves=" + opening(20), "", "");
                        } else {
                            connection.send("POST /v1/games", "", game("perfect", Searches.SEARCHED_DISCS));
                        }
                    } catch (IOException e) {
                        throw new UncheckedIOException(e);
                    }
                },
                0,
                1000 / ADDRESS_PER_SECOND,
                TimeUnit.MILLISECONDS);
        return () -> {
            if (sending.isDone()) {
                sending.get();
            }
            timer.shutdown();
            timer.awaitTermination(1, TimeUnit.MINUTES);
            for (LeanConnection connection : open) {
                connection.close();
            }
            // A computer's move is not cancelled when its client leaves.
            Thread.sleep(5000);
        };
    }

    private static String game(String level, int discs) {
        return "{\"red\":{\"computer\":\"" + level + "\"},\"moves\":\"" + opening(discs) + "\"}";
    }

    private static String opening(int discs) {
        return Searches.randomOpening(ThreadLocalRandom.current(), discs);
    }
}
