package dev.dropfour.http.mcp;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Derives a tool's JSON Schema from the OpenAPI document, so that a new field of the REST API is an argument too. */
record ToolSchemas(JsonNode spec) {
    /** What every model's dialect of JSON Schema has, besides the keywords that hold schemas. */
    private static final List<String> KEYWORDS =
            List.of("type", "description", "enum", "minimum", "maximum", "maxLength", "required");

    /** The inputs of all of these operations. An argument is required if each of them requires it. */
    JsonNode of(List<String> operationIds) {
        List<JsonNode> operations = operationIds.stream().map(this::operation).toList();
        ObjectNode schema = JsonNodeFactory.instance.objectNode().put("type", "object");
        ObjectNode properties = schema.putObject("properties");
        List<Set<String>> required = operations.stream()
                .map(operation -> addInputs(operation, properties))
                .toList();
        properties.fieldNames().forEachRemaining(name -> {
            if (required.stream().allMatch(names -> names.contains(name))) {
                schema.withArray("required").add(name);
            }
        });
        if (operations.stream()
                .anyMatch(operation -> operation.at("/responses/403").isObject())) {
            properties
                    .putObject(ToolCall.TOKEN)
                    .put("type", "string")
                    .put("description", "The `token` that new_game gave you. Leave it out if it gave none.");
        }
        return schema;
    }

    private JsonNode operation(String id) {
        return spec.required("paths")
                .valueStream()
                .flatMap(JsonNode::valueStream)
                .filter(operation -> operation.path("operationId").asText().equals(id))
                .findAny()
                .orElseThrow();
    }

    /** Gives the names of those that are required. */
    private Set<String> addInputs(JsonNode operation, ObjectNode properties) {
        Set<String> required = new HashSet<>();
        for (JsonNode parameter : operation.path("parameters")) {
            String name = parameter.required("name").asText();
            if (!parameter.required("in").asText().equals("header")) {
                ObjectNode property = inline(parameter.required("schema"));
                properties.putIfAbsent(
                        name,
                        property.put(
                                "description", parameter.path("description").asText()));
                if (parameter.path("required").asBoolean()) {
                    required.add(name);
                }
            }
        }
        ObjectNode body = inline(operation.at("/requestBody/content/application~1json/schema"));
        body.path("properties").forEachEntry(properties::putIfAbsent);
        body.path("required").forEach(name -> required.add(name.asText()));
        return required;
    }

    private ObjectNode inline(JsonNode given) {
        JsonNode schema = given.has("$ref") ? spec.at(given.get("$ref").asText().substring(1)) : given;
        ObjectNode copy = JsonNodeFactory.instance.objectNode();
        KEYWORDS.stream().filter(schema::has).forEach(keyword -> copy.set(keyword, schema.get(keyword)));
        schema.path("properties")
                .forEachEntry((name, property) ->
                        copy.withObjectProperty("properties").set(name, inline(property)));
        for (String keyword : List.of("items", "additionalProperties")) {
            if (schema.path(keyword).isObject()) {
                copy.set(keyword, inline(schema.get(keyword)));
            }
        }
        return copy;
    }
}
