package dev.dropfour.system.harness;

import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/** Calls one service, with fixed headers. Bodies are JSON with single quotes, for legibility. */
public record Client(int port, Map<String, String> headers) {
    private static final HttpClient HTTP = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .proxy(HttpClient.Builder.NO_PROXY)
            .build();

    public Client with(String header, String value) {
        Map<String, String> more = new HashMap<>(headers);
        more.put(header, value);
        return new Client(port, more);
    }

    public Client as(String tokenOrKey) {
        return with("Authorization", "Bearer " + tokenOrKey);
    }

    public Client keyed(String key) {
        return with("Idempotency-Key", key);
    }

    public Reply get(String path) {
        return send("GET", path, "").join();
    }

    public Reply post(String path, String body) {
        return send("POST", path, body).join();
    }

    public Reply create(String body) {
        return post("/v1/games", body).expect(201);
    }

    /** Plays the columns in turn, with the game's own token if it came with one, and gives the last reply. */
    public Reply play(Reply game, int... columns) {
        Client player = game.json().has("token") ? as(game.text("token")) : this;
        Reply reply = game;
        for (int column : columns) {
            reply = player.post(game.path() + "/moves", "{'column': " + column + "}")
                    .expect(200);
        }
        return reply;
    }

    public CompletableFuture<Reply> send(String method, String path, String body) {
        long start = System.nanoTime();
        return HTTP.sendAsync(request(method, path, body), HttpResponse.BodyHandlers.ofByteArray())
                .thenApply(response -> new Reply(response, Duration.ofNanos(System.nanoTime() - start)));
    }

    public Events follow(String path) {
        return new Events(HTTP.sendAsync(request("GET", path, ""), HttpResponse.BodyHandlers.ofInputStream())
                .join());
    }

    private HttpRequest request(String method, String path, String body) {
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + port + path))
                .timeout(Duration.ofSeconds(45))
                .method(method, HttpRequest.BodyPublishers.ofString(body.replace('\'', '"')));
        headers.forEach(request::header);
        return request.build();
    }
}
