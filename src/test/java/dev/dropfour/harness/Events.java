package dev.dropfour.harness;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;

/** An open stream of server-sent events, read as they come. */
public final class Events implements AutoCloseable {
    public record Event(String id, JsonNode game) {
        public String text(String field) {
            return game.path(field).asText(null);
        }
    }

    private final List<Event> received = new CopyOnWriteArrayList<>();
    private final CompletableFuture<Void> ended = new CompletableFuture<>();
    private final InputStream body;
    private volatile String lastId = "";
    private final AtomicInteger taken = new AtomicInteger();

    Events(HttpResponse<InputStream> response) {
        assertThat(response.statusCode()).isEqualTo(200);
        assertThat(response.headers().firstValue("Content-Type")).hasValue("text/event-stream");
        body = response.body();
        Thread reader = new Thread(this::read, "events");
        reader.setDaemon(true);
        reader.start();
    }

    public List<Event> received() {
        return List.copyOf(received);
    }

    /** Waits for the event after the last that this gave, or gives null if the stream ends first. */
    public Event next() {
        await().pollDelay(Duration.ZERO)
                .atMost(Duration.ofSeconds(15))
                .until(() -> ended.isDone() || received.size() > taken.get());
        return received.size() > taken.get() ? received.get(taken.getAndIncrement()) : null;
    }

    public Event nextAbout(SeatedGame game) {
        Event event = next();
        return event.text("id").equals(game.id()) ? event : nextAbout(game);
    }

    /** The states of one game that have come so far. */
    public List<JsonNode> of(String gameId) {
        return received.stream()
                .map(Event::game)
                .filter(game -> game.get("id").asText().equals(gameId))
                .toList();
    }

    /** Waits for this version of the game, or a later one. */
    public void awaitState(Reply game) {
        String id = game.text("id");
        await("version " + game.version() + " of " + id)
                .pollDelay(Duration.ZERO)
                .until(() ->
                        of(id).stream().anyMatch(state -> state.get("version").asInt() >= game.version()));
    }

    /** What a browser would send as {@code Last-Event-ID}. */
    public String lastId() {
        await().until(() -> !lastId.isEmpty());
        return lastId;
    }

    /** Waits for the service to end the stream in good order. A broken connection fails. */
    public void awaitEnd() throws Exception {
        ended.get(30, TimeUnit.SECONDS);
    }

    @Override
    public void close() throws IOException {
        body.close();
    }

    private void read() {
        try (BufferedReader lines = new BufferedReader(new InputStreamReader(body, UTF_8))) {
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                if (line.startsWith("id: ")) {
                    lastId = line.substring("id: ".length());
                } else if (line.startsWith("data: ")) {
                    received.add(new Event(lastId, Reply.parse(line.substring("data: ".length()))));
                }
            }
            ended.complete(null);
        } catch (IOException e) {
            ended.completeExceptionally(e);
        }
    }
}
