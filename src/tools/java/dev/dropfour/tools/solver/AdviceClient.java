package dev.dropfour.tools.solver;

import java.io.IOException;
import java.net.ConnectException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Random;

/** Asks one route of a running service about positions. */
final class AdviceClient {
    @SuppressWarnings("IdentifierName") // typed on the command line, and part of the URL
    enum AdviceRoute {
        hint,
        analysis
    }

    private final HttpClient client =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final URI service;
    private final String path;

    AdviceClient(URI service, AdviceRoute route) {
        this.service = service;
        path = "/v1/position/" + route;
    }

    /** Makes one request at the least, so that starting this client is not timed. */
    void warmUp(Random random, int requests) throws IOException, InterruptedException {
        for (int i = 0; i < Math.max(1, requests); i++) {
            get(RandomPlay.position(random, random.nextInt(14, 42)).moves());
        }
    }

    /** The reply's body. */
    String get(String moves) throws IOException, InterruptedException {
        return query("moves=" + moves);
    }

    String query(String parameters) throws IOException, InterruptedException {
        return send(HttpRequest.newBuilder(service.resolve(path + "?" + parameters)));
    }

    String post(String json) throws IOException, InterruptedException {
        return send(HttpRequest.newBuilder(service.resolve(path))
                .header("Content-Type", "application/json")
                .POST(HttpRequest.BodyPublishers.ofString(json)));
    }

    private String send(HttpRequest.Builder builder) throws IOException, InterruptedException {
        HttpRequest request = builder.timeout(Duration.ofSeconds(30)).build();
        try {
            HttpResponse<String> response = client.send(request, HttpResponse.BodyHandlers.ofString());
            if (response.statusCode() != 200) {
                throw new IOException(request.uri() + " answered " + response.statusCode() + ": " + response.body());
            }
            return response.body();
        } catch (ConnectException e) {
            throw new IOException("No service answers at " + service, e);
        }
    }
}
