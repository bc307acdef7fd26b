package dev.dropfour.tools.book;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.dropfour.engine.solver.Board;
import dev.dropfour.engine.solver.Book;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;

class GenerateBookTest {
    private static final Book BOOK = Book.load();

    @Test
    void aRunResumesFromItsFileAndAddsWhatIsMissing(@TempDir Path folder) throws IOException {
        Map<Long, Integer> deepestOnly = new HashMap<>();
        Openings.withDiscs(5).forEach(board -> deepestOnly.put(board.key(), BOOK.score(board.key())));
        Path file =
                Files.write(folder.resolve("small.book"), Book.of(deepestOnly).toBytes());

        int status = new CommandLine(new GenerateBook())
                .execute("--book", file.toString(), "--complete=5", "--deepest=5", "--table=1");

        assertThat(status).isZero();
        Book written = Book.read(Files.readAllBytes(file));
        assertThat(written.size()).isEqualTo(1 + 4 + 25 + 121 + 568 + 2144);
        for (int i = 0; i < written.size(); i++) {
            assertThat(written.scoreAt(i)).isEqualTo(BOOK.score(written.keyAt(i)));
        }
    }

    @Test
    void aRunEndsWhenTheBookIsFull(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("full.book");

        int status =
                new CommandLine(new GenerateBook()).execute("--book", file.toString(), "--entries=3", "--table=16");

        assertThat(status).isZero();
        assertThat(Book.read(Files.readAllBytes(file)).size()).isEqualTo(3);
    }

    @Test
    void likelyPlayFavoursTheWinningOpeningAndLosesNoChance() {
        Map<Long, Double> chances =
                LikelyPlay.advance(Map.of(Board.EMPTY.key(), 1.0), board -> BOOK.score(board.key()));
        assertThat(chances).hasSize(4);
        assertThat(chances.get(Board.EMPTY.play(4).key())).isGreaterThan(0.5);
        assertThat(chances.values().stream().mapToDouble(chance -> chance).sum())
                .isCloseTo(1, within(1e-9));
    }
}
