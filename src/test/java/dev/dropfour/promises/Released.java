package dev.dropfour.promises;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.dropfour.harness.Service;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;

/** The released build. {@code .ci/promises} makes it and sets these properties; without them this package is skipped. */
final class Released {
    static final String JAR = "dropfour.released.jar";
    static final String SPEC = "dropfour.released.spec";

    private Released() {}

    static Service service(String name, Map<String, String> settings) throws IOException {
        return new Service(
                name,
                settings,
                Path.of(System.getProperty(JAR)).toAbsolutePath().getParent());
    }

    /** A present reply may add fields, at any depth. A cursor is opaque, so it need only be there. */
    static void assertKeeps(JsonNode present, JsonNode released, String what) {
        assertThat(present.getNodeType()).as(what).isEqualTo(released.getNodeType());
        if (released.isObject()) {
            released.properties()
                    .forEach(field ->
                            assertKeeps(present.path(field.getKey()), field.getValue(), what + "." + field.getKey()));
        } else if (released.isArray()) {
            assertThat(present.size()).as("size of " + what).isEqualTo(released.size());
            for (int i = 0; i < released.size(); i++) {
                assertKeeps(present.get(i), released.get(i), what + "[" + i + "]");
            }
        } else if (!what.endsWith(".nextCursor")) {
            assertThat(present.toString()).as(what).isEqualTo(released.toString());
        }
    }
}
