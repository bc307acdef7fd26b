package dev.dropfour.engine.computer;

import dev.dropfour.engine.solver.Board;
import dev.dropfour.engine.solver.Lookahead;
import dev.dropfour.engine.variant.Estimate;
import dev.dropfour.engine.variant.VariantLookahead;
import dev.dropfour.rules.Position;

/** How a player values the positions at which it stops looking. */
enum Judgement {
    THREAT_COUNT,
    THREAT_PARITY;

    /** Lines that the attention misses, of the side to move or of its opponent, do not exist for the look-ahead. */
    Lookahead lookahead(Position position, Attention own, Attention opposing) {
        if (position.variant().equalsStandard()) {
            Heuristic heuristic = this == THREAT_COUNT ? new ThreatCountHeuristic() : new ThreatParityHeuristic();
            return new StandardLookahead(Board.of(position), heuristic, own, opposing);
        }
        Estimate estimate = this == THREAT_COUNT ? Estimate.THREAT_COUNT : Estimate.THREAT_PARITY;
        return new VariantLookahead(position, estimate, own.directions(), opposing.directions());
    }
}
