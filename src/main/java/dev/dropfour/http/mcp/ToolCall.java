package dev.dropfour.http.mcp;

import com.fasterxml.jackson.databind.JsonNode;
import dev.dropfour.errors.Refusal;
import dev.dropfour.http.input.Call;
import dev.dropfour.http.input.Fields;
import dev.dropfour.http.input.IdempotencyHeader;
import dev.dropfour.identity.AppKeys;
import dev.dropfour.identity.Caller;
import io.vertx.core.json.JsonArray;
import io.vertx.core.json.JsonObject;
import io.vertx.ext.web.RoutingContext;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A call of a tool as a REST call, whose body is the arguments. */
record ToolCall(Call rest, JsonNode schema) {
    static final String TOKEN = "token";

    static ToolCall begin(RoutingContext context, JsonNode schema, AppKeys keys) {
        JsonObject arguments = McpEndpoint.arguments(context);
        Caller caller = caller(arguments.remove(TOKEN), Call.of(context).caller(), keys);
        for (String notation : List.of("moves", "board", "played")) {
            // A query has these as text, and a model often copies them from a reply as lists.
            if (arguments.getValue(notation) instanceof JsonArray list) {
                arguments.put(notation, list.encode());
            }
        }
        Call.begin(context, caller, arguments.toBuffer());
        return new ToolCall(Call.of(context), schema);
    }

    Caller caller() {
        return rest.caller();
    }

    Fields arguments() {
        return rest.body();
    }

    String required(String name) {
        String value = arguments().raw(name);
        if (value == null || value.isBlank()) {
            throw arguments().invalid(name, "is missing.");
        }
        return value.strip();
    }

    /** An integer in the range that the REST API gives it. */
    @Nullable
    Integer integer(String name) {
        JsonNode range = schema.required("properties").required(name);
        return arguments()
                .integer(
                        name,
                        range.path("minimum").asInt(Integer.MIN_VALUE),
                        range.path("maximum").asInt(Integer.MAX_VALUE));
    }

    IdempotencyHeader key() {
        return new IdempotencyHeader(rest.context().request().getHeader("Idempotency-Key"));
    }

    private static Caller caller(@Nullable Object token, Caller byHeader, AppKeys keys) {
        if (token == null || token.equals("")) {
            return byHeader;
        }
        if (keys.identify(token.toString().strip(), byHeader.client()) instanceof Caller.SeatHolder holder) {
            return holder;
        }
        throw Refusal.of(
                Refusal.Code.UNAUTHORIZED,
                "'token' must be the one that came with the game. Other credentials go in the Authorization header.");
    }
}
