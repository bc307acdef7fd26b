package dev.dropfour.http.mcp;

import io.quarkiverse.mcp.server.JsonRpcErrorCodes;
import io.quarkiverse.mcp.server.McpException;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.json.DecodeException;
import io.vertx.core.json.Json;
import io.vertx.core.json.JsonObject;
import org.jspecify.annotations.Nullable;

/** One JSON-RPC message from a client. What cannot be read throws an {@link McpException}. */
record McpMessage(JsonObject json) {
    static McpMessage parse(Buffer body) {
        Object parsed;
        try {
            parsed = Json.decodeValue(body);
        } catch (DecodeException e) {
            throw new McpException("The body is not valid JSON.", JsonRpcErrorCodes.PARSE_ERROR);
        }
        // A batch would be many calls for the price of one, and the protocol has since dropped them.
        if (parsed instanceof JsonObject json
                && "2.0".equals(json.getValue("jsonrpc"))
                && (json.getValue("method") instanceof String
                        || json.containsKey("result")
                        || json.containsKey("error"))
                && (!json.containsKey("id") || isId(json.getValue("id")))) {
            return new McpMessage(json);
        }
        throw new McpException(
                "Send one JSON-RPC 2.0 message, such as {\"jsonrpc\": \"2.0\", \"id\": 1, \"method\": \"tools/list\"}.",
                JsonRpcErrorCodes.INVALID_REQUEST);
    }

    @Nullable
    Object id() {
        return json.getValue("id");
    }

    /** False for a notification or a response. */
    boolean needsAnswer() {
        return id() != null && json.getValue("method") instanceof String;
    }

    JsonObject arguments() {
        return object(params(), "arguments");
    }

    /** The request with only what the extension needs, since that leaves some malformed ones unanswered for good. */
    JsonObject reduced() {
        String method = json.getString("method");
        JsonObject params = switch (method) {
            case "initialize" ->
                only("protocolVersion").put("clientInfo", JsonObject.of("name", "client", "version", "1"));
            case "tools/call" -> only("name");
            case "logging/setLevel" -> only("level");
            case "tools/list", "ping" -> new JsonObject();
            default ->
                throw new McpException(
                        "There is no such method. This server has tools alone.", JsonRpcErrorCodes.METHOD_NOT_FOUND);
        };
        return JsonObject.of("jsonrpc", "2.0", "id", id(), "method", method, "params", params);
    }

    private JsonObject params() {
        return object(json, "params");
    }

    private JsonObject only(String name) {
        if (params().getValue(name) instanceof String value) {
            return JsonObject.of(name, value);
        }
        throw new McpException("'params' needs '" + name + "', a string.", JsonRpcErrorCodes.INVALID_PARAMS);
    }

    private static JsonObject object(JsonObject parent, String name) {
        Object value = parent.getValue(name);
        if (value != null && !(value instanceof JsonObject)) {
            throw new McpException("'" + name + "' must be a JSON object.", JsonRpcErrorCodes.INVALID_PARAMS);
        }
        return value == null ? new JsonObject() : (JsonObject) value;
    }

    private static boolean isId(@Nullable Object id) {
        return id instanceof String || id instanceof Number;
    }
}
