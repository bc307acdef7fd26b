package dev.dropfour.harness;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.MissingNode;
import io.restassured.path.json.JsonPath;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.List;
import java.util.Objects;

/** An answer and how long it took, with the assertions that the tests keep making. */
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

    public String header(String name) {
        List<String> values = response.headers().allValues(name);
        return values.isEmpty() ? null : String.join(", ", values);
    }

    public String body() {
        return new String(response.body(), UTF_8);
    }

    public JsonNode json() {
        return parse(body());
    }

    /** The value at a path of REST Assured's, or null. Compiling one is slow, so a plain field is read directly. */
    public String text(String path) {
        JsonNode field =
                path.matches("\\w+(\\.\\w+)*") ? json().at("/" + path.replace('.', '/')) : MissingNode.getInstance();
        boolean absent = path.matches("\\w+") && json().isObject() && field.isMissingNode();
        return field.isValueNode() ? field.asText() : absent ? null : new JsonPath(body()).getString(path);
    }

    public <T> List<T> list(String path) {
        return new JsonPath(body()).getList(path);
    }

    public int version() {
        return json().get("version").asInt();
    }

    /** The address of the game in this reply. */
    public String path() {
        return "/v1/games/" + text("id");
    }

    public Reply is(int status) {
        assertThat(status()).as(this::toString).isEqualTo(status);
        return this;
    }

    /** Checks fields, given as paths and values in turn. A null stands for a field that is left out. */
    public Reply has(Object... pathsAndValues) {
        for (int i = 0; i < pathsAndValues.length; i += 2) {
            assertThat(text((String) pathsAndValues[i]))
                    .as("%s in %s", pathsAndValues[i], body())
                    .isEqualTo(Objects.toString(pathsAndValues[i + 1], null));
        }
        return this;
    }

    public Reply isProblem(int status, String code) {
        assertThat(is(status).header("Content-Type")).startsWith("application/problem+json");
        if (status == 429 || status == 503) {
            assertThat(header("Retry-After")).matches("[1-9]\\d*");
        }
        return has("code", code, "status", status);
    }

    public Reply blames(String pointer) {
        return isProblem(400, "invalid-request").has("errors[0].pointer", pointer);
    }

    @Override
    public String toString() {
        return response + " after " + took.toMillis() + " ms: " + body();
    }
}
