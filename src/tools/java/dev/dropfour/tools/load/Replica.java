package dev.dropfour.tools.load;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The service, as a process on loopback. */
final class Replica implements AutoCloseable {
    static final String APP = "benchmark";
    static final String APP_KEY = "the-benchmarks-own-key";

    static final String OTHER_KEY = "the-key-of-another-app";
    private static final long START_LIMIT_MILLIS = 120_000;

    private final int port;
    private final Process process;
    private final long readyMillis;

    /** With no rate limits. */
    Replica(List<String> command, BenchmarkDatabase database) throws IOException, InterruptedException {
        this(command, database, Map.of("DROPFOUR_RATE_LIMIT_ENABLED", "false"));
    }

    Replica(List<String> command, BenchmarkDatabase database, Map<String, String> settings)
            throws IOException, InterruptedException {
        try (ServerSocket free = new ServerSocket(0, 0, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
        ProcessBuilder builder = new ProcessBuilder(command).inheritIO();
        builder.environment().putAll(database.settings());
        builder.environment().put("QUARKUS_HTTP_HOST", "127.0.0.1");
        builder.environment().put("QUARKUS_HTTP_PORT", String.valueOf(port));
        builder.environment().put("QUARKUS_LOG_LEVEL", "WARN");
        builder.environment().put("DROPFOUR_APP_KEYS", APP + ":" + APP_KEY + ",other:" + OTHER_KEY);
        builder.environment().putAll(settings);
        long start = System.currentTimeMillis();
        process = builder.start();
        while (!isReady()) {
            if (!process.isAlive() || System.currentTimeMillis() - start > START_LIMIT_MILLIS) {
                close();
                throw new IOException("The service did not start");
            }
            Thread.sleep(5);
        }
        readyMillis = System.currentTimeMillis() - start;
    }

    int port() {
        return port;
    }

    long readyMillis() {
        return readyMillis;
    }

    /** Resident memory, as Linux reports it. */
    String memory() throws IOException {
        List<String> status = Files.readAllLines(Path.of("/proc", String.valueOf(process.pid()), "status"));
        return "%d MB resident, peak %d MB".formatted(megabytes(status, "VmRSS"), megabytes(status, "VmHWM"));
    }

    /** The CPU nanoseconds of each thread so far, but for those that search or compile. */
    Map<Path, Long> threadTimes() throws IOException {
        Map<Path, Long> times = new HashMap<>();
        try (DirectoryStream<Path> threads =
                Files.newDirectoryStream(Path.of("/proc", String.valueOf(process.pid()), "task"))) {
            for (Path thread : threads) {
                try {
                    if (!Files.readString(thread.resolve("comm")).strip().matches("search|C[12] Compiler.*")) {
                        times.put(
                                thread,
                                Long.valueOf(Files.readString(thread.resolve("schedstat"))
                                        .split(" ", 2)[0]));
                    }
                } catch (IOException ended) {
                    times.remove(thread);
                }
            }
        }
        return times;
    }

    private static long megabytes(List<String> status, String name) {
        return status.stream()
                        .filter(line -> line.startsWith(name))
                        .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
                        .sum()
                / 1024;
    }

    private boolean isReady() {
        try (LeanConnection connection = new LeanConnection(port)) {
            connection.call("GET /q/health/ready", "", "");
            return true;
        } catch (IOException notYet) {
            return false;
        }
    }

    @Override
    public void close() {
        process.destroy();
        process.onExit().join();
    }
}
