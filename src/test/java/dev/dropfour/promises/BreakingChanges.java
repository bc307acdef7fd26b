package dev.dropfour.promises;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayOutputStream;
import java.io.OutputStreamWriter;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.openapitools.openapidiff.core.OpenApiCompare;
import org.openapitools.openapidiff.core.model.ChangedOpenApi;
import org.openapitools.openapidiff.core.output.ConsoleRender;

/** What in a spec would break a client of the released one: openapi-diff's findings, and those of generated clients. */
final class BreakingChanges {
    private static final String SCHEMAS = "#/components/schemas/";
    private static final List<String> CLOSED_ENUMS = List.of("Level", "Status", "Seat", "Outcome", "Verdict");

    private BreakingChanges() {}

    static List<String> between(JsonNode released, JsonNode present) {
        List<String> found = new ArrayList<>();
        ChangedOpenApi diff = OpenApiCompare.fromContents(released.toString(), present.toString());
        if (diff.isIncompatible()) {
            ByteArrayOutputStream report = new ByteArrayOutputStream();
            new ConsoleRender().render(diff, new OutputStreamWriter(report, UTF_8));
            found.add("openapi-diff: " + report.toString(UTF_8));
        }
        JsonNode before = released.at("/components/schemas");
        JsonNode after = present.at("/components/schemas");
        for (String name : CLOSED_ENUMS) {
            if (!texts(after.path(name).path("enum"))
                    .equals(texts(before.get(name).get("enum")))) {
                found.add("The values of " + name + " have changed");
            }
        }
        for (String name : replySchemas(released)) {
            JsonNode schema = after.path(name);
            texts(before.get(name).path("required")).stream()
                    .filter(field -> !texts(schema.path("required")).contains(field))
                    .forEach(field -> found.add(name + "." + field + " is no longer required"));
            before.get(name).path("properties").properties().stream()
                    .filter(field -> !schema.path("properties").has(field.getKey()))
                    .forEach(field -> found.add(name + "." + field.getKey() + " is gone"));
        }
        return found;
    }

    /** The names of the schemas that some response refers to, at any depth. */
    private static Set<String> replySchemas(JsonNode spec) {
        Set<String> references = new HashSet<>();
        spec.get("paths").findValues("responses").forEach(responses -> follow(responses, spec, references));
        return references.stream()
                .filter(reference -> reference.startsWith(SCHEMAS))
                .map(reference -> reference.substring(SCHEMAS.length()))
                .collect(Collectors.toSet());
    }

    private static void follow(JsonNode node, JsonNode spec, Set<String> seen) {
        for (String reference : node.findValuesAsText("$ref")) {
            if (seen.add(reference)) {
                follow(spec.at(reference.substring(1)), spec, seen);
            }
        }
    }

    private static Set<String> texts(JsonNode array) {
        return array.valueStream().map(JsonNode::asText).collect(Collectors.toSet());
    }
}
