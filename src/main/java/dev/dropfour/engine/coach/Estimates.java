package dev.dropfour.engine.coach;

import static java.util.Objects.requireNonNull;

import dev.dropfour.engine.solver.Deadline;
import dev.dropfour.engine.solver.Lookahead;
import dev.dropfour.engine.variant.BeamSearch;
import dev.dropfour.engine.variant.VariantLookahead;
import dev.dropfour.rules.Position;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Guesses at what is not proven, by a look-ahead and, where it reaches the end of the game in time, a beam search. */
final class Estimates {
    /** The part of a time limit that is left to the proofs when estimates are wanted. */
    static final double SHARE_FOR_PROOF = 0.5;

    private static final double SHARE_FOR_LOOKAHEAD = 0.15;

    private static final int SURE = 100;

    /** A lead of this much in the look-ahead is an estimate of 75. */
    private static final double SCALE = 60;

    /** From this estimate on, a seat is taken to be winning. */
    private static final int WINNING = 30;

    /** A smaller loss than this is within the look-ahead's error. */
    private static final int NOISE = 10;

    private Estimates() {}

    /** For each of these columns, from -100 for a sure loss to 100 for a sure win. */
    static Map<Integer, Integer> of(Position position, List<Integer> columns, Deadline deadline) {
        List<Integer> wins = Tactics.wins(position);
        Map<Integer, Integer> estimates = new HashMap<>();
        wins.forEach(column -> estimates.put(column, SURE));
        Map<Integer, Integer> values = VariantLookahead.values(
                position,
                columns.stream().filter(column -> !wins.contains(column)).toList(),
                deadline.share(SHARE_FOR_LOOKAHEAD));
        values.forEach((column, value) -> estimates.put(
                column,
                Lookahead.isDecided(value)
                        ? SURE * Integer.signum(value)
                        : (int) Math.round((SURE - 1) * Math.tanh(value / SCALE))));
        List<Integer> undecided = columns.stream()
                .filter(column -> Math.abs(requireNonNull(estimates.get(column))) < SURE)
                .sorted(Comparator.comparingInt(column -> -requireNonNull(values.get(column))))
                .toList();
        // The beam search is right far more often, so it has two thirds of the say.
        BeamSearch.outcomes(position, undecided, deadline)
                .forEach((column, outcome) ->
                        estimates.merge(column, outcome * (SURE - 1), (ahead, beam) -> (ahead + 2 * beam) / 3));
        return estimates;
    }

    static Verdict likelyVerdict(Position before, int column, Deadline deadline) {
        Map<Integer, Integer> estimates = of(before, before.legalMoves(), deadline);
        int best = Collections.max(estimates.values());
        int played = requireNonNull(estimates.get(column));
        if (best - played <= NOISE) {
            return Verdict.BEST;
        }
        int steps = likelyOutcome(best) - likelyOutcome(played);
        return steps == 2
                ? Verdict.BLUNDER
                : played == -SURE || (steps == 1 && best - played >= WINNING) ? Verdict.MISTAKE : Verdict.INACCURACY;
    }

    private static int likelyOutcome(int estimate) {
        return Integer.signum(estimate / WINNING);
    }
}
