package dev.dropfour.tools.book;

import dev.dropfour.engine.solver.Bitboard;
import dev.dropfour.engine.solver.Board;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/**
 * A model of strong but imperfect play. A player never overlooks a win in one, for either seat, and otherwise picks a
 * best column, or one that is likelier the better it scores, or any at all.
 */
final class LikelyPlay {
    private static final double BEST = 0.55;
    private static final double GOOD = 0.30;
    private static final double ANY = 0.15;

    /** Among good columns, one that scores this much less is e times less likely. */
    private static final double TOLERANCE = 2;

    private LikelyPlay() {}

    /** From the chance of reaching each board, by key, to the chances one disc later. All children need a score. */
    static Map<Long, Double> advance(Map<Long, Double> chances, ToIntFunction<Board> scoreOf) {
        Map<Long, Double> next = new HashMap<>();
        chances.forEach((key, chance) -> {
            Board board = Board.ofKey(key);
            int[] columns = IntStream.rangeClosed(1, Bitboard.COLUMNS)
                    .filter(board::isSafe)
                    .toArray();
            int[] scores = IntStream.of(columns)
                    .map(column -> -scoreOf.applyAsInt(board.play(column)))
                    .toArray();
            int best = IntStream.of(scores).max().orElse(0);
            double[] asBest = shares(scores, score -> score == best ? 1 : 0);
            double[] asGood = shares(scores, score -> Math.exp((score - best) / TOLERANCE));
            for (int i = 0; i < columns.length; i++) {
                double share = BEST * asBest[i] + GOOD * asGood[i] + ANY / columns.length;
                next.merge(board.play(columns[i]).key(), chance * share, Double::sum);
            }
        });
        return next;
    }

    private static double[] shares(int[] scores, IntToDoubleFunction weight) {
        double total = IntStream.of(scores).mapToDouble(weight).sum();
        return IntStream.of(scores)
                .mapToDouble(score -> weight.applyAsDouble(score) / total)
                .toArray();
    }
}
