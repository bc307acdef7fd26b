package dev.dropfour.harness;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import com.sun.net.httpserver.HttpsConfigurator;
import com.sun.net.httpserver.HttpsServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import javax.net.ssl.SSLContext;

/** A webhook's receiver on loopback, which remembers every request and answers as it is told to. */
public final class Receiver implements AutoCloseable {
    /** As a status: the request is never answered. */
    public static final int HANG = 0;

    public record Received(
            String id, String timestamp, String signature, String body, JsonNode json, int answered, Instant time) {
        public String type() {
            return json.get("type").asText();
        }

        public JsonNode data() {
            return json.get("data");
        }
    }

    private final Queue<Received> received = new ConcurrentLinkedQueue<>();
    private final int port;
    private final SSLContext tls;
    private HttpServer server;
    private volatile int status = 204;
    private volatile int replyBytes;
    private volatile String retryAfter;

    public Receiver() throws IOException {
        this(Machine.freePort());
    }

    public Receiver(int port) throws IOException {
        this(port, null);
    }

    /** One that speaks TLS, unless {@code tls} is null. */
    public Receiver(int port, SSLContext tls) throws IOException {
        this.port = port;
        this.tls = tls;
        listen();
    }

    public static String url(int port) {
        return "http://127.0.0.1:" + port + "/hook";
    }

    public String url() {
        return tls == null ? url(port) : url(port).replace("http:", "https:");
    }

    public void answer(int newStatus) {
        answer(newStatus, 0);
    }

    public void answer(int newStatus, int bytes) {
        replyBytes = bytes;
        status = newStatus;
    }

    public void retryAfter(String header) {
        retryAfter = header;
    }

    /** Takes connections again, after {@link #close}. */
    public void listen() throws IOException {
        server = tls == null ? HttpServer.create() : HttpsServer.create();
        if (server instanceof HttpsServer secure) {
            secure.setHttpsConfigurator(new HttpsConfigurator(tls));
        }
        server.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), port), 256);
        server.createContext("/", this::handle);
        server.start();
    }

    public List<Received> all() {
        return List.copyOf(received);
    }

    public List<Received> about(String gameId) {
        return received.stream()
                .filter(hook -> hook.data().path("id").asText().equals(gameId))
                .toList();
    }

    /** Waits for so many requests about a game, and gives all that there are, by version. */
    public List<Received> awaitAbout(String gameId, int count) {
        await().atMost(Duration.ofSeconds(30)).until(() -> about(gameId).size() >= count);
        return about(gameId).stream()
                .sorted(Comparator.comparingInt(
                        hook -> hook.data().get("version").asInt()))
                .toList();
    }

    /** Drops its connections, and refuses new ones. */
    @Override
    public void close() {
        server.stop(0);
    }

    private void handle(HttpExchange exchange) throws IOException {
        int answer = status;
        int bytes = replyBytes;
        String body = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
        received.add(new Received(
                exchange.getRequestHeaders().getFirst("webhook-id"),
                exchange.getRequestHeaders().getFirst("webhook-timestamp"),
                exchange.getRequestHeaders().getFirst("webhook-signature"),
                body,
                Reply.parse(body),
                answer,
                Instant.now()));
        if (answer != HANG) {
            try (exchange) {
                exchange.getResponseHeaders().set("Location", url() + "/moved");
                if (retryAfter != null) {
                    exchange.getResponseHeaders().set("Retry-After", retryAfter);
                }
                exchange.sendResponseHeaders(answer, bytes == 0 ? -1 : bytes);
                if (bytes > 0) {
                    exchange.getResponseBody().write("x".repeat(bytes).getBytes(UTF_8));
                }
            }
        }
    }
}
