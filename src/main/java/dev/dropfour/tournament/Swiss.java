package dev.dropfour.tournament;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jgrapht.Graph;
import org.jgrapht.alg.matching.SparseEdmondsMaximumCardinalityMatching;
import org.jgrapht.alg.matching.blossom.v5.KolmogorovWeightedPerfectMatching;
import org.jgrapht.graph.DefaultWeightedEdge;
import org.jgrapht.graph.SimpleWeightedGraph;

/** Pairs a Swiss round as the cheapest perfect matching of those who have not met. */
final class Swiss {
    // Each cost outweighs those below it. They are powers of two, so that their sums are exact.
    private static final double SECOND_BYE = 0x1p28;
    private static final double UNEVEN_STARTS = 0x1p21;
    private static final double SCORE_GAP = 0x1p8;
    private static final double HIGHER_BYE = 0x1p-3;
    private static final double PREFERENCE = 0x1p-10;

    /** In half points. Capped, so that no gap outweighs the costs above. */
    private static final int WIDEST_GAP = 32;

    /** A field up to this size is matched whole. In a larger one, each is tried with near neighbours, and with more if that fails. */
    private static final int SMALL_FIELD = 64;

    private static final int NEIGHBOURS = 12;

    /** Stands for the bye, as the seed of nobody. */
    private static final int BYE = 0;

    private final boolean startsCount;
    private final double[] points;

    // By seed: whom each has met, and for each match an S if they started or an F if they followed.
    private final BitSet[] met;
    private final String[] starts;

    /** Those who are still in, the highest first. */
    private final List<Integer> ranked;

    Swiss(Crosstable table) {
        startsCount = table.gamesPerMatch() == 1;
        points = table.points();
        met = Stream.generate(BitSet::new).limit(table.entrants() + 1).toArray(BitSet[]::new);
        starts = Collections.nCopies(table.entrants() + 1, "").toArray(String[]::new);
        for (TournamentMatch match : table.matches()) {
            met[match.a()].set(requireNonNullElse(match.b(), BYE));
            if (match.b() != null) {
                met[match.b()].set(match.a());
                starts[match.a()] += "S";
                starts[match.b()] += "F";
            }
        }
        ranked = IntStream.rangeClosed(1, table.entrants())
                .boxed()
                .filter(seed -> !table.withdrawn().contains(seed))
                .sorted(Comparator.comparingDouble(seed -> -points[seed]))
                .toList();
    }

    List<TournamentMatch> pair(int round) {
        List<Integer> order = folded();
        for (int reach = order.size() <= SMALL_FIELD ? SMALL_FIELD : NEIGHBOURS; order.size() > 1; reach *= 4) {
            Graph<Integer, DefaultWeightedEdge> graph = graph(order, reach);
            boolean whole = reach >= order.size();
            if (new SparseEdmondsMaximumCardinalityMatching<>(graph)
                    .getMatching()
                    .isPerfect()) {
                var cheapest = new KolmogorovWeightedPerfectMatching<>(graph).getMatching();
                if (whole
                        || reach > SMALL_FIELD
                        || cheapest.getEdges().stream().allMatch(edge -> graph.getEdgeWeight(edge) < UNEVEN_STARTS)) {
                    return matches(round, graph, cheapest.getEdges());
                }
            } else if (whole) {
                break;
            }
        }
        return List.of();
    }

    /** The ranking, with the upper half of each score shuffled into its lower half, so that neighbours are the usual opponents. */
    private List<Integer> folded() {
        List<Integer> order = new ArrayList<>();
        for (List<Integer> group : ranked.stream()
                .collect(Collectors.groupingBy(seed -> points[seed], LinkedHashMap::new, Collectors.toList()))
                .values()) {
            int half = group.size() / 2;
            for (int i = 0; i < group.size(); i++) {
                order.add(group.get(i == 2 * half ? i : i / 2 + i % 2 * half));
            }
        }
        return order;
    }

    private Graph<Integer, DefaultWeightedEdge> graph(List<Integer> order, int reach) {
        Graph<Integer, DefaultWeightedEdge> graph = new SimpleWeightedGraph<>(DefaultWeightedEdge.class);
        order.forEach(graph::addVertex);
        for (int i = 0; i < order.size(); i++) {
            int one = order.get(i);
            for (int j = i + 1, tried = 0; j < order.size() && tried < reach; j++) {
                int other = order.get(j);
                if (!met[one].get(other)) {
                    double gap = Math.min(WIDEST_GAP, 2 * Math.abs(points[one] - points[other]));
                    double cost = SCORE_GAP * gap * gap
                            + Math.min(costOfStart(one, other), costOfStart(other, one))
                            + PREFERENCE * Math.min(7, j - i - 1);
                    graph.setEdgeWeight(graph.addEdge(one, other), cost);
                    tried++;
                }
            }
        }
        if (order.size() % 2 == 1) {
            graph.addVertex(BYE);
            for (int i = 0; i < ranked.size(); i++) {
                int seed = ranked.get(i);
                graph.setEdgeWeight(
                        graph.addEdge(seed, BYE),
                        (met[seed].get(BYE) ? SECOND_BYE : 0) + HIGHER_BYE * (ranked.size() - 1 - i));
            }
        }
        return graph;
    }

    private double costOfStart(int starter, int follower) {
        return costOf(starts[starter] + "S") + costOf(starts[follower] + "F");
    }

    /** Starts that alternate keep the later rounds easy to pair. */
    private double costOf(String history) {
        int lead = Math.abs(history.chars().map(side -> side == 'S' ? 1 : -1).sum());
        boolean uneven = lead > 2 || history.endsWith("SSS") || history.endsWith("FFF");
        boolean twice = history.endsWith("SS") || history.endsWith("FF");
        return !startsCount ? 0 : uneven ? UNEVEN_STARTS : PREFERENCE * ((lead == 2 ? 3 : 0) + (twice ? 1 : 0));
    }

    /** The leaders are on the first boards, and the bye is last. */
    private List<TournamentMatch> matches(
            int round, Graph<Integer, DefaultWeightedEdge> graph, Set<DefaultWeightedEdge> edges) {
        Map<Integer, Integer> opponents = new HashMap<>();
        for (DefaultWeightedEdge edge : edges) {
            opponents.put(graph.getEdgeSource(edge), graph.getEdgeTarget(edge));
            opponents.put(graph.getEdgeTarget(edge), graph.getEdgeSource(edge));
        }
        List<TournamentMatch> matches = new ArrayList<>();
        for (int higher : ranked) {
            Integer lower = opponents.remove(higher);
            if (lower != null && lower != BYE) {
                opponents.remove(lower);
                double saving = costOfStart(lower, higher) - costOfStart(higher, lower);
                boolean higherStarts = saving == 0 ? (round + matches.size()) % 2 == 1 : saving > 0;
                matches.add(TournamentMatch.between(
                        round, matches.size(), higherStarts ? higher : lower, higherStarts ? lower : higher));
            }
        }
        if (opponents.containsKey(BYE)) {
            matches.add(TournamentMatch.between(round, matches.size(), opponents.get(BYE), null));
        }
        return matches;
    }
}
