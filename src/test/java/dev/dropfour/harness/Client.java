package dev.dropfour.harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntSupplier;
import java.util.stream.Collectors;

/** Calls one service on loopback, with fixed headers. In a body given as text, single quotes stand for double ones. */
public record Client(IntSupplier port, Map<String, String> headers, boolean checksSpec) {
    private static final HttpClient HTTP = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .proxy(HttpClient.Builder.NO_PROXY)
            .build();

    public static Client on(int port) {
        return new Client(() -> port, Map.of(), false);
    }

    public Client with(String header, String value) {
        Map<String, String> more = new HashMap<>(headers);
        more.put(header, value);
        return new Client(port, more, checksSpec);
    }

    public Client anonymous() {
        return new Client(port, Map.of(), checksSpec);
    }

    public Client as(String tokenOrKey) {
        return with("Authorization", "Bearer " + tokenOrKey);
    }

    public Client keyed(String key) {
        return with("Idempotency-Key", key);
    }

    /** After the path come the query's names and values, in turn. */
    public Reply get(String path, String... query) {
        StringBuilder target = new StringBuilder(path);
        for (int i = 0; i < query.length; i += 2) {
            target.append(i == 0 ? '?' : '&')
                    .append(query[i])
                    .append('=')
                    .append(URLEncoder.encode(query[i + 1], UTF_8));
        }
        return send("GET", target.toString(), "").join();
    }

    public Reply post(String path, String json) {
        return send("POST", path, json).join();
    }

    public Reply post(String path, String contentType, byte[] body) {
        return with("Content-Type", contentType).send("POST", path, body).join();
    }

    public Reply put(String path, String json) {
        return send("PUT", path, json).join();
    }

    public Reply patch(String path, String json) {
        return send("PATCH", path, json).join();
    }

    public Reply delete(String path) {
        return send("DELETE", path, "").join();
    }

    public Reply newGame(String json) {
        return post("/v1/games", json).is(201);
    }

    /** Creates a game, to be played as this app or with the token that comes back. */
    public SeatedGame create(String json) {
        Reply created = newGame(json);
        return new SeatedGame(
                created, created.text("token") == null ? this : anonymous().as(created.text("token")));
    }

    /** Plays the columns in turn, with the game's own token if it came with one, and gives the last reply. */
    public Reply play(Reply game, int... columns) {
        return new SeatedGame(game, game.text("token") == null ? this : as(game.text("token")))
                .play(Arrays.stream(columns).mapToObj(String::valueOf).collect(Collectors.joining()));
    }

    public CompletableFuture<Reply> send(String method, String path, String json) {
        Client typed =
                json.isEmpty() || headers.containsKey("Content-Type") ? this : with("Content-Type", "application/json");
        return typed.send(method, path, json.replace('\'', '"').getBytes(UTF_8));
    }

    public Events follow(String path) {
        return new Events(HTTP.sendAsync(request("GET", path, new byte[0]), HttpResponse.BodyHandlers.ofInputStream())
                .join());
    }

    private CompletableFuture<Reply> send(String method, String path, byte[] body) {
        long start = System.nanoTime();
        return HTTP.sendAsync(request(method, path, body), HttpResponse.BodyHandlers.ofByteArray())
                .thenApply(response -> new Reply(response, Duration.ofNanos(System.nanoTime() - start)))
                .thenApply(reply -> checksSpec ? SpecCheck.check(reply) : reply);
    }

    private HttpRequest request(String method, String path, byte[] body) {
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + port.getAsInt() + path))
                .timeout(Duration.ofSeconds(45))
                .method(method, HttpRequest.BodyPublishers.ofByteArray(body));
        headers.forEach(request::header);
        return request.build();
    }
}
