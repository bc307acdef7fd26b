package dev.dropfour.engine.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.dropfour.tools.book.Openings;
import java.util.Arrays;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BookTest {
    private static final int COMPLETE_DISCS = 8;
    private static final Book BOOK = Book.load();

    /** Raise it with -Dentries=... after generating a book. */
    private static final int SAMPLE = Integer.getInteger("entries", 60);

    @Test
    void itHoldsEveryOpeningAndFitsIn16Megabytes() {
        for (int discs = 0; discs <= COMPLETE_DISCS; discs++) {
            assertThat(Openings.withDiscs(discs)).noneMatch(board -> BOOK.score(board.key()) == Book.ABSENT);
        }
        assertThat(BOOK.toBytes().length).isLessThanOrEqualTo(16_000_000);
    }

    @Test
    void aSampleOfEntriesSolvesAlikeWithoutTheBook() {
        Search search = new Search(new Table(64), Book.EMPTY, Deadline.never());
        new Random(5)
                .ints(0, BOOK.size())
                .filter(index -> Board.ofKey(BOOK.keyAt(index)).discs() >= COMPLETE_DISCS)
                .limit(SAMPLE)
                .forEach(index -> assertThat(search.score(Board.ofKey(BOOK.keyAt(index))))
                        .isEqualTo(Bounds.exactly(BOOK.scoreAt(index))));
    }

    @Test
    void everyScoreAgreesWithThoseOfItsChildren() {
        Search unsearched = new Search(new Table(1), BOOK, Deadline.never());
        int settledByChildren = 0;
        for (int index = 0; index < BOOK.size(); index++) {
            Board board = Board.ofKey(BOOK.keyAt(index));
            Bounds best = IntStream.rangeClosed(1, Bitboard.COLUMNS)
                    .filter(column -> board.landing(column) != 0)
                    .mapToObj(column -> unsearched.known(board.play(column)).negate())
                    .reduce((a, b) -> new Bounds(Math.max(a.lower(), b.lower()), Math.max(a.upper(), b.upper())))
                    .orElseThrow();
            assertThat(BOOK.scoreAt(index)).isBetween(best.lower(), best.upper());
            settledByChildren += best.exact() ? 1 : 0;
        }
        assertThat(settledByChildren)
                .isGreaterThan(Openings.withDiscs(COMPLETE_DISCS - 1).size());
    }

    @Test
    void aBookSurvivesBeingWrittenAndRead() {
        Book book = Book.read(small());
        assertThat(book.size()).isEqualTo(3);
        assertThat(book.maxDiscs()).isEqualTo(6);
        assertThat(book.score(Board.EMPTY.key())).isEqualTo(1);
        assertThat(book.score(Boards.after("7").key())).isEqualTo(2);
        assertThat(book.score(Boards.after("767676").key())).isEqualTo(18);
        assertThat(book.score(Boards.after("4").key())).isEqualTo(Book.ABSENT);
    }

    @Test
    void aBookWithAnyByteChangedOrCutOffIsRefused() {
        for (int at = 0; at < small().length; at++) {
            byte[] changed = small();
            changed[at] ^= 4;
            byte[] cut = Arrays.copyOf(small(), at);
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> Book.read(changed))
                    .withMessageContaining("book");
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> Book.read(cut))
                    .withMessageContaining("book");
        }
    }

    private static byte[] small() {
        return Book.of(Map.of(
                        Board.EMPTY.key(),
                        1,
                        Boards.after("1").key(),
                        2,
                        Boards.after("121212").key(),
                        18))
                .toBytes();
    }
}
