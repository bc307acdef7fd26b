package dev.dropfour.tools.solver;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BenchmarkTest {
    private static final String ALWAYS_18 = "while read moves; do echo $moves 18; done";

    @TempDir
    Path folder;

    private final StringWriter output = new StringWriter();

    @Test
    void rightScoresPassAndGiveARatio() throws IOException {
        assertThat(solve("121212 18\n", ALWAYS_18)).isZero();
        assertThat(output.toString()).contains("nodes", "times as long", "0 wrong");
    }

    @Test
    void aWrongScoreFailsAndNamesWhoGaveIt() throws IOException {
        assertThat(solve("4455 18\n3344 5\n", ALWAYS_18)).isOne();
        assertThat(output.toString()).contains("Dropfour gives 3344 18, not 5", "done gives 3344 18, not 5", "2 wrong");
    }

    @Test
    void aPeerThatEndsEarlyIsReported() throws IOException {
        assertThat(solve("121212 18\n", "true")).isEqualTo(2);
        assertThat(output.toString()).contains("The peer 'true' ended");
    }

    @Test
    void anUnreadableLineIsQuoted() throws IOException {
        assertThat(solve("128 3\n", ALWAYS_18)).isEqualTo(2);
        assertThat(output.toString()).contains("cannot read '128 3'");
    }

    @Test
    void aPercentileIsTheNearestRank() {
        Latencies latencies = new Latencies();
        for (long millis = 200; millis > 0; millis--) {
            latencies.add(millis * 1_000_000);
        }
        assertThat(latencies.percentile(99)).isEqualTo(198);
        assertThat(latencies.percentile(100)).isEqualTo(200);
    }

    private int solve(String lines, String peer) throws IOException {
        Path file = Files.writeString(folder.resolve("positions.txt"), lines);
        return Benchmark.commandLine()
                .setOut(new PrintWriter(output))
                .setErr(new PrintWriter(output))
                .execute("solve", file.toString(), "--warm-up=0", "--table=1", "--peer", peer);
    }
}
