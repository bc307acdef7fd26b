package dev.dropfour.tools.book;

import dev.dropfour.engine.solver.Board;
import dev.dropfour.engine.solver.Book;
import dev.dropfour.engine.solver.Deadline;
import dev.dropfour.engine.solver.Search;
import dev.dropfour.engine.solver.Table;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import me.tongfei.progressbar.ProgressBar;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "GenerateBook",
        description = {
            "Solves every opening up to a depth, then the columns of deeper positions, likeliest first.",
            "Stop it at any time: the file is always a usable book, and the next run resumes from it."
        },
        mixinStandardHelpOptions = true,
        showDefaultValues = true)
public final class GenerateBook implements Callable<Integer> {
    private static final Duration BETWEEN_SAVES = Duration.ofMinutes(1);
    private static final double FIRST_CHANCE = 1e-3;

    /** Each further disc makes a search about this much cheaper, so a position must be as much likelier to get in. */
    private static final double DISC_FACTOR = 1.5;

    @Option(names = "--book", description = "The file to extend.")
    Path file = Path.of("src/main/resources/book/opening.book");

    @Option(names = "--complete", description = "Every position of up to so many discs is solved.")
    int completeDiscs = 8;

    @Option(names = "--deepest", description = "No entry has more discs.")
    int deepestDiscs = 13;

    @Option(names = "--chance", description = "Ends with positions that one game in so many reaches.")
    double oneIn = 10_000_000;

    @Option(names = "--entries", description = "Ends when the book has so many; the default fills 16 MB.")
    int mostEntries = 2_280_000;

    @Option(names = "--table", description = "Megabytes; more is faster. Raise -Xmx in JAVA_OPTS to match.")
    int megabytes = 1024;

    @Option(names = "--threads")
    int threads = Runtime.getRuntime().availableProcessors();

    private Table table;
    private Draft draft;

    public static void main(String[] args) {
        System.exit(new CommandLine(new GenerateBook()).execute(args));
    }

    @Override
    public Integer call() throws IOException, InterruptedException, ExecutionException {
        table = new Table(megabytes);
        draft = new Draft(file);
        // Deepest first: the shallower scores then follow from the book at once.
        for (int discs = completeDiscs; discs >= 0; discs--) {
            solve("All of " + discs + " discs", Openings.withDiscs(discs));
        }
        for (double chance = FIRST_CHANCE; chance * oneIn >= 1 && draft.size() < mostEntries; chance /= 2) {
            extend(chance);
        }
        System.out.printf("%s holds %,d positions%n", file, draft.size());
        return 0;
    }

    /** Solves the children of the positions that a game reaches with at least this chance. */
    private void extend(double leastChance) throws IOException, InterruptedException, ExecutionException {
        Map<Long, Double> chances = Map.of(Board.EMPTY.key(), 1.0);
        for (int discs = 1; discs < deepestDiscs && draft.size() < mostEntries; discs++) {
            chances = LikelyPlay.advance(chances, draft::score);
            if (discs >= completeDiscs) {
                double least = leastChance * Math.pow(DISC_FACTOR, discs - completeDiscs);
                chances.values().removeIf(chance -> chance < least);
                List<Board> likely =
                        chances.keySet().stream().sorted().map(Board::ofKey).toList();
                solve("1 in %,.0f, %d discs".formatted(1 / leastChance, discs + 1), Openings.childrenOf(likely));
            }
        }
    }

    private void solve(String title, List<Board> boards) throws IOException, InterruptedException, ExecutionException {
        Queue<Board> waiting = new ConcurrentLinkedQueue<>(boards.stream()
                .filter(board -> !draft.has(board))
                .limit(Math.max(0, mostEntries - draft.size()))
                .toList());
        if (waiting.isEmpty()) {
            return;
        }
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        try (ProgressBar progress = new ProgressBar(title, waiting.size())) {
            Book book = draft.save();
            while (!waiting.isEmpty()) {
                Callable<Integer> shift = shift(waiting, book, progress);
                for (Future<Integer> done : pool.invokeAll(Collections.nCopies(threads, shift))) {
                    done.get();
                }
                book = draft.save();
            }
        } finally {
            pool.shutdown();
        }
    }

    /** One thread's work until the next save. */
    private Callable<Integer> shift(Queue<Board> waiting, Book book, ProgressBar progress) {
        Deadline nextSave = Deadline.after(BETWEEN_SAVES);
        return () -> {
            Search search = new Search(table, book, Deadline.never());
            for (Board board; !nextSave.passed() && (board = waiting.poll()) != null; progress.step()) {
                draft.add(board, search.score(board).lower());
            }
            return 0;
        };
    }
}
