package dev.dropfour.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;

/** A response, with the assertions that the tests keep making. */
record Reply(io.restassured.response.Response response) {
    int status() {
        return response.statusCode();
    }

    String body() {
        return response.asString();
    }

    String header(String name) {
        return response.header(name);
    }

    <T> List<T> list(String path) {
        return response.jsonPath().getList(path);
    }

    String text(String path) {
        return response.jsonPath().getString(path);
    }

    Reply is(int status) {
        assertThat(status()).as(this::body).isEqualTo(status);
        return this;
    }

    /** Checks fields, given as paths and values in turn. A null stands for a field that is left out. */
    Reply has(Object... pathsAndValues) {
        for (int i = 0; i < pathsAndValues.length; i += 2) {
            Object expected = pathsAndValues[i + 1];
            assertThat(text((String) pathsAndValues[i]))
                    .as("%s in %s", pathsAndValues[i], body())
                    .isEqualTo(expected == null ? null : expected.toString());
        }
        return this;
    }

    Reply isProblem(int status, String code) {
        assertThat(is(status).header("Content-Type")).startsWith("application/problem+json");
        return has("code", code, "status", status);
    }

    Reply blames(String pointer) {
        return isProblem(400, "invalid-request").has("errors[0].pointer", pointer);
    }
}
