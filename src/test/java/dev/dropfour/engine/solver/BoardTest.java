package dev.dropfour.engine.solver;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dropfour.rules.Bitboard;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class BoardTest {
    @Property(seed = "1", tries = 300)
    void aKeyNamesABoardAndItsMirrorImageAlone(@ForAll long seed, @ForAll @IntRange(max = 42) int discs) {
        Board board = Boards.typed(new Random(seed), discs);
        assertThat(board.mirror().key()).isEqualTo(board.key()).isLessThan(1L << 49);
        assertThat(Board.ofKey(board.key())).isIn(board, board.mirror());
    }

    @Property(seed = "2", tries = 300)
    void theSearchSeesTheThreatsThatTheRulesDo(@ForAll long seed, @ForAll @IntRange(max = 42) int discs) {
        Board board = Boards.typed(new Random(seed), discs);
        assertThat(Bits.threats(board.mover(), board.occupied()))
                .isEqualTo(Bitboard.threats(board.mover(), board.occupied()));
    }
}
