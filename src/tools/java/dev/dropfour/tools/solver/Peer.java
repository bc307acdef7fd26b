package dev.dropfour.tools.solver;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/** Another solver: a shell command that reads one line of moves at a time, and prints a line that ends in the score. */
final class Peer implements AutoCloseable {
    /** The first player wins at once, if four in a row win. */
    private static final String TRIVIAL = "121212";

    private final String command;
    private final Process process;
    private final PrintWriter questions;
    private final BufferedReader answers;

    /** Returns once the peer answers, so that its start is never timed. */
    Peer(String command) throws IOException {
        this.command = command;
        process = new ProcessBuilder("sh", "-c", command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        questions = new PrintWriter(process.outputWriter(US_ASCII));
        answers = process.inputReader(US_ASCII);
        scores(List.of(TRIVIAL));
    }

    /** Sends the positions together, so that the peer never waits for the pipe. */
    int[] scores(List<String> positions) throws IOException {
        String lines = String.join("\n", positions) + "\n";
        CompletableFuture<Void> sent =
                CompletableFuture.runAsync(() -> questions.append(lines).flush());
        int[] scores = new int[positions.size()];
        for (int i = 0; i < scores.length; i++) {
            scores[i] = readScore(positions.get(i));
        }
        sent.join();
        return scores;
    }

    /** The CPU time that it has taken so far, to the system's tick, which is often 10 ms. */
    long cpuNanos() {
        return Stream.concat(Stream.of(process.toHandle()), process.descendants())
                .flatMap(each -> each.info().totalCpuDuration().stream())
                .mapToLong(Duration::toNanos)
                .sum();
    }

    private int readScore(String moves) throws IOException {
        String line = answers.readLine();
        if (line == null) {
            throw new IOException("The peer '" + command + "' ended without scoring " + moves);
        }
        try {
            String text = line.strip();
            return Integer.parseInt(text.substring(text.lastIndexOf(' ') + 1));
        } catch (NumberFormatException e) {
            throw new IOException("The peer '" + command + "' answered " + moves + " with '" + line + "'", e);
        }
    }

    @Override
    public void close() {
        questions.close();
        process.destroy();
    }
}
