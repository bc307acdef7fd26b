package dev.dropfour.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import java.util.Random;
import org.junit.jupiter.api.Test;

class FollowUpTest {
    /** Raise it with -Dboards=... after changing the rule. */
    private static final int BOARDS = Integer.getInteger("boards", 150);

    @Test
    void noBoundIsEverBelowTheMinimaxScore() {
        Random random = new Random(1);
        int[] boundsByParity = new int[2];
        for (int i = 0; i < BOARDS; i++) {
            Minimax minimax = new Minimax();
            minimax.score(Boards.quiet(random, 26 + i % 8));
            minimax.scores().forEach((board, score) -> {
                for (int target = -3; target <= 8; target++) {
                    int bound = bound(board, target);
                    if (bound != FollowUp.NO_BOUND) {
                        boundsByParity[board.discs() % 2]++;
                        if (bound < score || bound >= target) {
                            fail("%s scores %d, but for target %d is bounded by %d", board, score, target, bound);
                        }
                    }
                }
            });
        }
        assertThat(boundsByParity[0]).isGreaterThan(10_000);
        assertThat(boundsByParity[1]).isGreaterThan(10_000);
    }

    @Test
    void followingUpDoesNotHoldTheEmptyBoard() {
        assertThat(bound(Board.EMPTY, 1)).isEqualTo(FollowUp.NO_BOUND);
    }

    private static int bound(Board board, int target) {
        long threats = Bits.threats(board.other(), board.occupied());
        return FollowUp.bound(board.mover(), board.other(), threats, board.discs(), target);
    }
}
