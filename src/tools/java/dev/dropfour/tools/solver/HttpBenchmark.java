package dev.dropfour.tools.solver;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.dropfour.tools.solver.AdviceClient.AdviceRoute;
import java.io.IOException;
import java.io.PrintWriter;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "http",
        description = {
            "Sends a file's positions to a running service, shuffled, once each and one at a time.",
            "Restart the service between runs, so that it has seen none of them."
        })
final class HttpBenchmark implements Callable<Integer> {
    @Parameters(index = "0", paramLabel = "ROUTE", description = "${COMPLETION-CANDIDATES}")
    AdviceRoute route;

    @Parameters(index = "1", paramLabel = "FILE", description = "Lines of moves and seven column scores.")
    Path file;

    @Option(names = "--url")
    URI service = URI.create("http://localhost:8080");

    @Option(names = "--peer", paramLabel = "COMMAND", description = Benchmark.PEER_HELP)
    List<String> peers = new ArrayList<>();

    @Option(names = "--peer-discs", description = "Peers skip positions of fewer discs, which take them minutes.")
    int peerDiscs = 8;

    @Option(names = "--warm-up", description = "Requests for random positions first, for the JIT compiler.")
    int warmUps = 10_000;

    @Option(names = "--seed", description = "Of the shuffle.")
    long seed = 1;

    @Spec
    CommandSpec spec;

    private final ObjectMapper json = new ObjectMapper();
    private int wrong;

    @Override
    public Integer call() throws IOException, InterruptedException {
        Random random = new Random(seed);
        List<Case> cases = distinctCases();
        Collections.shuffle(cases, random);
        AdviceClient client = new AdviceClient(service, route);
        client.warmUp(random, warmUps);

        Latencies all = new Latencies();
        Latencies beyondOpening = new Latencies();
        for (Case each : cases) {
            long start = System.nanoTime();
            String reply = client.get(each.moves());
            long nanos = System.nanoTime() - start;
            all.add(nanos);
            if (each.position().discs() >= peerDiscs) {
                beyondOpening.add(nanos);
            }
            check(isRight(each, json.readTree(reply)), "Dropfour", each);
        }
        out().printf("%s  Dropfour%n", all);
        out().printf("%s  Dropfour, from %d discs%n", beyondOpening, peerDiscs);
        for (String peer : peers) {
            out().printf("%s  %s, from %d discs%n", timePeer(cases, peer), peer, peerDiscs);
        }
        out().printf("%d wrong or inexact%n", wrong);
        return wrong == 0 ? 0 : 1;
    }

    private List<Case> distinctCases() throws IOException {
        List<Case> cases = Case.readAll(file);
        if (cases.stream().anyMatch(each -> each.columns().isEmpty())) {
            throw new IOException(file + " must give the score of every column");
        }
        Set<String> seen = new HashSet<>();
        cases.removeIf(each -> !seen.add(each.moves()));
        return cases;
    }

    private boolean isRight(Case expected, JsonNode reply) {
        if (!reply.path("exact").asBoolean() || reply.path("score").asInt(Integer.MIN_VALUE) != expected.score()) {
            return false;
        }
        if (route == AdviceRoute.hint) {
            return expected.columns().getOrDefault(reply.path("column").asInt(), Integer.MIN_VALUE) == expected.score();
        }
        Map<Integer, Integer> columns = new HashMap<>();
        for (JsonNode column : reply.path("columns")) {
            columns.put(column.path("column").asInt(), column.path("score").asInt(Integer.MIN_VALUE));
        }
        return columns.equals(expected.columns());
    }

    /** A peer has no HTTP to pay for, and for a hint it finds only the score, not a column. */
    private Latencies timePeer(List<Case> cases, String command) throws IOException {
        Latencies latencies = new Latencies();
        try (Peer peer = new Peer(command)) {
            for (Case each : cases) {
                if (each.position().discs() >= peerDiscs) {
                    Map<String, Integer> expected =
                            route == AdviceRoute.hint ? Map.of(each.moves(), each.score()) : replies(each);
                    List<String> positions = List.copyOf(expected.keySet());
                    long start = System.nanoTime();
                    int[] scores = positions.isEmpty() ? new int[0] : peer.scores(positions);
                    latencies.add(System.nanoTime() - start);
                    for (int i = 0; i < scores.length; i++) {
                        check(scores[i] == expected.get(positions.get(i)), command, each);
                    }
                }
            }
        }
        return latencies;
    }

    /** The unfinished positions one move on, with their scores. */
    private static Map<String, Integer> replies(Case each) {
        Map<String, Integer> replies = new TreeMap<>();
        each.columns().forEach((column, score) -> {
            if (!each.position().play(column).isOver()) {
                replies.put(each.moves() + column, -score);
            }
        });
        return replies;
    }

    private void check(boolean right, String solver, Case each) {
        if (!right) {
            wrong++;
            out().printf("%s is wrong or inexact on '%s'%n", solver, each.moves());
        }
    }

    private PrintWriter out() {
        return spec.commandLine().getOut();
    }
}
