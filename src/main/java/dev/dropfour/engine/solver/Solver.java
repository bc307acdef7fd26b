package dev.dropfour.engine.solver;

import dev.dropfour.rules.Position;
import java.util.Queue;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;

/** The evaluator for the standard board. Safe for any number of threads. */
public final class Solver implements Evaluator {
    private final Table table;
    private final Book book;
    private final IdleCores idleCores;

    public Solver(Table table, Book book, IdleCores idleCores) {
        this.table = table;
        this.book = book;
        this.idleCores = idleCores;
    }

    @Override
    public Bounds score(Position position, Deadline deadline) {
        return search(deadline).score(unfinished(position));
    }

    @Override
    public Bounds columnScore(Position position, int column, Deadline deadline) {
        return search(deadline).score(Board.of(position.play(column))).negate();
    }

    @Override
    public Bounds narrow(Position position, int column, int atLeast, Deadline deadline) {
        return search(deadline)
                .test(Board.of(position.play(column)), 1 - atLeast)
                .negate();
    }

    /** Idle cores share the work. */
    @Override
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
