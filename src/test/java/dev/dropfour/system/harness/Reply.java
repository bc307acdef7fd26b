package dev.dropfour.system.harness;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.time.Duration;

/** An answer, and how long it took. */
public record Reply(HttpResponse<byte[]> response, Duration took) {
    private static final ObjectMapper JSON = new ObjectMapper();

    public static JsonNode parse(String text) {
        try {
            return JSON.readTree(text);
        } catch (IOException e) {
            throw new AssertionError("Not JSON: " + text, e);
        }
    }

    public int status() {
        return response.statusCode();
    }

    /** The header's value, or an empty string. */
    public String header(String name) {
        return response.headers().firstValue(name).orElse("");
    }

    public String text() {
        return new String(response.body(), UTF_8);
    }

    public JsonNode json() {
        return parse(text());
    }

    /** A field's value, or an empty string. */
    public String text(String field) {
        return json().path(field).asText();
    }

    public int version() {
        return json().get("version").asInt();
    }

    /** The address of the game in this reply. */
    public String path() {
        return "/v1/games/" + text("id");
    }

    public Reply expect(int status) {
        assertThat(status()).as(this::toString).isEqualTo(status);
        return this;
    }

    public Reply expect(int status, String code) {
        assertThat(expect(status).text("code")).isEqualTo(code);
        assertThat(header("Content-Type")).startsWith("application/problem+json");
        if (status == 429 || status == 503) {
            assertThat(header("Retry-After")).matches("[1-9]\\d*");
        }
        return this;
    }

    @Override
    public String toString() {
        return response + " after " + took.toMillis() + " ms: " + text();
    }
}
