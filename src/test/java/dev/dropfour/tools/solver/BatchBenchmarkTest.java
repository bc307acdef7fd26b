package dev.dropfour.tools.solver;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.common.http.TestHTTPResource;
import io.quarkus.test.junit.QuarkusTest;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@QuarkusTest
class BatchBenchmarkTest {
    /** After 44, the first player still wins. */
    private static final String CENTRE = "b,".repeat(18) + "x,o,b,b,b,b," + "b,".repeat(18);

    /** After 14, the first player has lost. */
    private static final String EDGE = "x," + "b,".repeat(17) + "o,b,b,b,b,b," + "b,".repeat(18);

    @TestHTTPResource("/")
    URI service;

    private final StringWriter output = new StringWriter();

    @Test
    void rightLabelsPassBothWays(@TempDir Path folder) throws IOException {
        assertThat(label(folder, CENTRE + "win", EDGE + "loss")).isZero();
        assertThat(output.toString().lines()).hasSize(2).allMatch(line -> line.matches(".*: 2 rows .*, 0 wrong.*"));
    }

    @Test
    void aWrongLabelIsCountedBothWays(@TempDir Path folder) throws IOException {
        assertThat(label(folder, CENTRE + "win", EDGE + "draw")).isOne();
        assertThat(output.toString().lines()).hasSize(2).allMatch(line -> line.contains(", 1 wrong"));
    }

    private int label(Path folder, String... rows) throws IOException {
        Path file = folder.resolve("rows.csv.gz");
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(file))) {
            out.write(("header\n" + String.join("\n", rows)).getBytes(UTF_8));
        }
        return Benchmark.commandLine()
                .setOut(new PrintWriter(output))
                .execute("batch", file.toString(), "--url=" + service);
    }
}
