package dev.dropfour.tools.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.CharBuffer;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.LongStream;

/** Webhooks to a receiver on loopback that is as lean as can be, since it shares the cores with what it measures. */
final class WebhookLoad implements AutoCloseable {
    private static final int PACED_CONNECTIONS = 8;
    private static final int PACED_MOVES = 200;
    private static final Pattern LENGTH = Pattern.compile("(?i)content-length: (\\d+)");
    private static final byte[] NO_CONTENT = "HTTP/1.1 204 No Content\r\n\r\n".getBytes(UTF_8);

    private final ServerSocket server = new ServerSocket(0, 256, InetAddress.getLoopbackAddress());
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final Queue<Long> delays = new ConcurrentLinkedQueue<>();

    WebhookLoad() throws IOException {
        threads.execute(this::accept);
    }

    /** The other app has the webhook. */
    Map<String, String> settings() {
        return Map.of(
                "DROPFOUR_RATE_LIMIT_ENABLED", "false",
                "DROPFOUR_WEBHOOKS", "other:http://127.0.0.1:" + server.getLocalPort(),
                "DROPFOUR_WEBHOOK_SECRETS", "other:whsec_" + "test".repeat(8));
    }

    void measure(Replica service, Duration time, int rounds) throws Exception {
        Load.Workload hooked = connection -> new DrawnGames(connection, Replica.OTHER_KEY)::move;
        LongStream.Builder drains = LongStream.builder();
        String share =
                Throughput.share(service, hooked, Throughput.APP_MOVES, time, rounds, () -> drains.add(drain(service)));
        System.out.println("moves with a webhook for each: " + share + " times those with none");
        System.out.printf(
                "  the backlog was gone at most %,d ms after the last move%n",
                drains.build().max().orElseThrow());

        delays.clear();
        Duration pacedTime = time.multipliedBy(rounds);
        Load paced = Load.run(service.port(), PACED_CONNECTIONS, pacedTime, connection -> paced(hooked.on(connection)));
        drain(service);
        System.out.printf(
                "  from commit to delivery, at %.0f moves a second: %s%n",
                paced.perSecond(),
                new Load(delays.stream().mapToLong(Long::longValue).toArray(), pacedTime));
    }

    private static Load.Step paced(Load.Step step) {
        long gap = TimeUnit.SECONDS.toNanos(PACED_CONNECTIONS) / PACED_MOVES;
        AtomicLong due =
                new AtomicLong(System.nanoTime() + ThreadLocalRandom.current().nextLong(gap));
        return () -> {
            TimeUnit.NANOSECONDS.sleep(due.getAndAdd(gap) - System.nanoTime());
            step.run();
        };
    }

    /** Waits until nothing is pending, and says for how many milliseconds. */
    private static long drain(Replica service) throws IOException, InterruptedException {
        long start = System.currentTimeMillis();
        try (LeanConnection connection = new LeanConnection(service.port())) {
            while (!connection
                    .call("GET /v1/webhook", Replica.OTHER_KEY, "")
                    .body()
                    .contains("\"pending\":0,")) {
                if (System.currentTimeMillis() - start > TimeUnit.MINUTES.toMillis(2)) {
                    throw new IllegalStateException("The backlog did not drain");
                }
                Thread.sleep(50);
            }
        }
        return System.currentTimeMillis() - start;
    }

    private void accept() {
        try {
            while (true) {
                Socket socket = server.accept();
                threads.execute(() -> serve(socket));
            }
        } catch (IOException closed) {
            threads.shutdownNow();
        }
    }

    /** A body's time is taken just before its commit. The bodies here are ASCII, so their lengths count characters. */
    private void serve(Socket socket) {
        try (socket;
                BufferedReader in = new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8))) {
            int length = 0;
            for (String line = in.readLine(); line != null; line = in.readLine()) {
                Matcher declared = LENGTH.matcher(line);
                if (declared.matches()) {
                    length = Integer.parseInt(declared.group(1));
                } else if (line.isEmpty()) {
                    CharBuffer body = CharBuffer.allocate(length);
                    while (body.hasRemaining()) {
                        if (in.read(body) < 0) {
                            return;
                        }
                    }
                    Instant committed = Instant.parse(
                            new LeanConnection.RawReply(0, body.flip().toString()).field("timestamp"));
                    delays.add(Duration.between(committed, Instant.now()).toNanos());
                    socket.getOutputStream().write(NO_CONTENT);
                }
            }
        } catch (IOException e) {
            System.err.println("The receiver lost a connection: " + e);
        }
    }

    @Override
    public void close() throws IOException {
        server.close();
    }
}
