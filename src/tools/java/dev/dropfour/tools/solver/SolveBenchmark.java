package dev.dropfour.tools.solver;

import dev.dropfour.engine.solver.Board;
import dev.dropfour.engine.solver.Book;
import dev.dropfour.engine.solver.Deadline;
import dev.dropfour.engine.solver.Search;
import dev.dropfour.engine.solver.Table;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "solve", description = "Scores each file's positions on one thread, from an empty table.")
final class SolveBenchmark implements Callable<Integer> {
    @Parameters(arity = "1..*", paramLabel = "FILE", description = "Lines of moves and score.")
    List<Path> files;

    @Option(names = "--peer", paramLabel = "COMMAND", description = Benchmark.PEER_HELP)
    List<String> peers = new ArrayList<>();

    @Option(names = "--first", description = "Only so many positions of each file.")
    int limit = Integer.MAX_VALUE;

    @Option(names = "--table", description = "Megabytes.")
    int megabytes = 64;

    @Option(names = "--book", description = "Use the opening book.")
    boolean withBook;

    @Option(names = "--warm-up", description = "Seconds of random positions first, for the JIT compiler.")
    int warmUpSeconds = 3;

    @Spec
    CommandSpec spec;

    private int wrong;

    @Override
    public Integer call() throws IOException {
        Table table = new Table(megabytes);
        Book book = withBook ? Book.load() : Book.EMPTY;
        warmUp(new Search(table, book, Deadline.never()));
        for (Path file : files) {
            List<Case> cases = Case.readAll(file).stream().limit(limit).toList();
            out().printf("%s, %d positions%n", file.getFileName(), cases.size());
            table.clear();
            double ours = timeOurs(cases, new Search(table, book, Deadline.never()));
            for (String peer : peers) {
                double theirs = timePeer(cases, peer);
                out().printf("  %12.4f ms each, %6.2f times as long  %s%n", theirs, theirs / ours, peer);
            }
        }
        out().printf("%d wrong%n", wrong);
        return wrong == 0 ? 0 : 1;
    }

    private void warmUp(Search search) {
        Random random = new Random(0);
        for (Deadline end = Deadline.after(Duration.ofSeconds(warmUpSeconds)); !end.passed(); ) {
            search.score(Board.of(RandomPlay.position(random, random.nextInt(14, 42))));
        }
    }

    private double timeOurs(List<Case> cases, Search search) {
        Board[] boards = cases.stream().map(each -> Board.of(each.position())).toArray(Board[]::new);
        int[] scores = new int[boards.length];
        long start = System.nanoTime();
        for (int i = 0; i < boards.length; i++) {
            scores[i] = search.score(boards[i]).lower();
        }
        double millis = meanMillisSince(start, cases);
        check("Dropfour", cases, scores);
        out().printf("  %12.4f ms each, %,14d nodes  Dropfour%n", millis, search.nodes() / cases.size());
        return millis;
    }

    private double timePeer(List<Case> cases, String command) throws IOException {
        List<String> positions = cases.stream().map(Case::moves).toList();
        try (Peer peer = new Peer(command)) {
            long start = System.nanoTime();
            int[] scores = peer.scores(positions);
            double millis = meanMillisSince(start, cases);
            check(command, cases, scores);
            return millis;
        }
    }

    private void check(String solver, List<Case> cases, int[] scores) {
        for (int i = 0; i < scores.length; i++) {
            if (scores[i] != cases.get(i).score()) {
                wrong++;
                out().printf(
                                "  %s gives %s %d, not %d%n",
                                solver,
                                cases.get(i).moves(),
                                scores[i],
                                cases.get(i).score());
            }
        }
    }

    private static double meanMillisSince(long start, List<Case> cases) {
        return (System.nanoTime() - start) / 1e6 / cases.size();
    }

    private PrintWriter out() {
        return spec.commandLine().getOut();
    }
}
