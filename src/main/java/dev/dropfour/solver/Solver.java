package dev.dropfour.solver;

import dev.dropfour.rules.Position;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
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
        Map<Integer, CompletableFuture<Bounds>> results = new TreeMap<>();
        position.legalMoves().forEach(column -> results.put(column, new CompletableFuture<>()));
        Queue<Integer> waiting = new ConcurrentLinkedQueue<>(results.keySet());
        Runnable work = () -> {
            for (Integer column = waiting.poll(); column != null; column = waiting.poll()) {
                Board after = board.play(column);
                CompletableFuture<Bounds> result = java.util.Objects.requireNonNull(results.get(column));
                try {
                    result.complete(search(deadline).score(after).negate());
                } catch (RuntimeException e) {
                    result.completeExceptionally(e);
                }
            }
        };
        idleCores.tryRun(work);
        work.run();
        SortedMap<Integer, Bounds> scores = new TreeMap<>();
        results.forEach((column, result) -> scores.put(column, result.join()));
        return scores;
    }

    /**
     * The first column of {@code preference}, which lists all the legal ones, that attains the position's score. Out of
     * time, the column whose proven bounds are the most promising.
     */
    public Choice best(Position position, List<Integer> preference, Deadline deadline) {
        Bounds score = score(position, deadline);
        for (int i = 0; score.exact() && i < preference.size(); i++) {
            int column = preference.get(i);
            Bounds bounds = i == preference.size() - 1 ? score : narrow(position, column, score.lower(), deadline);
            if (bounds.lower() >= score.lower()) {
                return new Choice(column, score, true);
            }
            if (bounds.upper() >= score.lower()) {
                break;
            }
        }
        return preference.stream()
                .map(column -> new Choice(column, columnScore(position, column, deadline), false))
                .max(Comparator.comparingInt(
                        choice -> choice.score().lower() + choice.score().upper()))
                .orElseThrow();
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
