package dev.dropfour.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.restassured.RestAssured;
import io.restassured.path.json.JsonPath;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.HttpURLConnection;
import java.net.URI;

/** An open stream of server-sent events. */
final class Events implements AutoCloseable {
    record Event(String id, JsonPath game) {}

    private final HttpURLConnection connection;
    private final BufferedReader lines;

    Events(Client client, String path) throws IOException {
        connection = (HttpURLConnection) URI.create("http://127.0.0.1:" + RestAssured.port + path)
                .toURL()
                .openConnection();
        client.headers().forEach(connection::setRequestProperty);
        connection.setReadTimeout(12_000);
        assertThat(connection.getContentType()).startsWith("text/event-stream");
        lines = new BufferedReader(new InputStreamReader(connection.getInputStream(), UTF_8));
    }

    /** The next event, or null if the stream has ended. */
    Event next() throws IOException {
        String id = null;
        for (String line = lines.readLine(); line != null; line = lines.readLine()) {
            if (line.startsWith("id: ")) {
                id = line.substring(4);
            } else if (line.startsWith("data: ")) {
                return new Event(id, new JsonPath(line.substring(6)));
            }
        }
        return null;
    }

    Event nextAbout(Table table) throws IOException {
        Event event = next();
        return event.game().getString("id").equals(table.id()) ? event : nextAbout(table);
    }

    @Override
    public void close() {
        connection.disconnect();
    }
}
