package dev.dropfour.engine.solver;

import dev.dropfour.rules.Position;
import java.util.Comparator;
import java.util.List;
import java.util.Queue;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;

/**
 * Exact scores of unfinished positions, for the seat to move. Safe for any number of threads.
 *
 * <p>Every bound returned is proven. When a deadline passes, the bounds are only wider.
 */
public final class Solver {
    /** The best outcomes still possible, then the most that is certain. */
    private static final Comparator<Bounds> PROMISE = Comparator.<Bounds>comparingInt(
                    bounds -> Integer.signum(bounds.lower()) + Integer.signum(bounds.upper()))
            .thenComparingInt(Bounds::lower);

    private final Table table;
    private final Book book;
    private final IdleCores idleCores;

    public Solver(Table table, Book book, IdleCores idleCores) {
        this.table = table;
        this.book = book;
        this.idleCores = idleCores;
    }

    public Bounds score(Position position, Deadline deadline) {
        return search(deadline).score(unfinished(position));
    }

    /** The score of playing a legal column. */
    public Bounds columnScore(Position position, int column, Deadline deadline) {
        return search(deadline).score(Board.of(position.play(column))).negate();
    }

    /** Searches just enough to tell whether a legal column scores at least so much. */
    public Bounds narrow(Position position, int column, int atLeast, Deadline deadline) {
        return search(deadline)
                .test(Board.of(position.play(column)), 1 - atLeast)
                .negate();
    }

    /** The score of every legal column. Idle cores share the work. */
    public SortedMap<Integer, Bounds> columnScores(Position position, Deadline deadline) {
        Board board = unfinished(position);
        Search known = search(deadline);
        Queue<Runnable> waiting = new ConcurrentLinkedQueue<>();
        SortedMap<Integer, CompletableFuture<Bounds>> replies = new TreeMap<>();
        for (int column : position.legalMoves()) {
            Board after = board.play(column);
            Bounds bounds = known.known(after);
            replies.put(
                    column,
                    bounds.exact()
                            ? CompletableFuture.completedFuture(bounds)
                            : CompletableFuture.supplyAsync(
                                    () -> search(deadline).score(after), waiting::add));
        }
        runAll(waiting);
        SortedMap<Integer, Bounds> scores = new TreeMap<>();
        replies.forEach((column, reply) -> scores.put(column, reply.join().negate()));
        return scores;
    }

    /**
     * The first column of {@code preference}, which lists all the legal ones, that attains the position's score. Out of
     * time, the column whose proven bounds are the most promising.
     */
    public Choice best(Position position, List<Integer> preference, Deadline deadline) {
        Bounds score = score(position, deadline);
        int mark = score.lower();
        for (int i = 0; score.exact() && i < preference.size(); i++) {
            int column = preference.get(i);
            // Some column attains the score, so the last needs no proof.
            Bounds bounds = i == preference.size() - 1 ? score : narrow(position, column, mark, deadline);
            if (bounds.lower() >= mark) {
                return new Choice(column, score, true);
            }
            if (bounds.upper() >= mark) {
                break;
            }
        }
        return preference.stream()
                .map(column -> new Choice(column, glance(position, column, mark, deadline), false))
                .max(Comparator.comparing(Choice::score, PROMISE))
                .orElseThrow();
    }

    /** What the table and the few nodes allowed after a deadline tell of a column, such as that it proved the mark. */
    private Bounds glance(Position position, int column, int mark, Deadline deadline) {
        return narrow(position, column, mark, deadline).and(columnScore(position, column, deadline));
    }

    /** Returns when every task has been started, on this thread or on an idle core. */
    private void runAll(Queue<Runnable> tasks) {
        Runnable drain = () -> {
            for (Runnable task = tasks.poll(); task != null; task = tasks.poll()) {
                task.run();
            }
        };
        int helpersWanted = tasks.size() - 1;
        while (helpersWanted > 0 && idleCores.tryRun(drain)) {
            helpersWanted--;
        }
        drain.run();
    }

    private Search search(Deadline deadline) {
        return new Search(table, book, deadline);
    }

    private static Board unfinished(Position position) {
        if (position.isOver()) {
            throw new IllegalArgumentException("The game is over in " + position);
        }
        return Board.of(position);
    }
}
