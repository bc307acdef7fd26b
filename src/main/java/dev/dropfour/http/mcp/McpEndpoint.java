package dev.dropfour.http.mcp;

import static jakarta.ws.rs.core.MediaType.APPLICATION_JSON;

import dev.dropfour.http.input.Call;
import dev.dropfour.http.problem.Problem;
import dev.dropfour.http.problem.Problems;
import dev.dropfour.http.spec.Routes;
import io.quarkiverse.mcp.server.McpException;
import io.quarkus.vertx.http.runtime.filters.Filters;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.json.JsonObject;
import io.vertx.ext.web.RoutingContext;
import io.vertx.ext.web.impl.RoutingContextInternal;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import org.jspecify.annotations.Nullable;

/** Lets through to the extension only what needs no session and no stream, so that any replica can answer any request. */
@Singleton
class McpEndpoint {
    /** After the edge filter, which has named the caller, read the body and charged the rate limit. */
    private static final int PRIORITY = 40;

    private static final String ARGUMENTS = "dropfour.mcp.arguments";

    private final jakarta.inject.Provider<ToolRegistry> tools;
    private final Problems problems;

    McpEndpoint(jakarta.inject.Provider<ToolRegistry> tools, Problems problems) {
        this.tools = tools;
        this.problems = problems;
    }

    void install(@Observes Filters filters) {
        filters.register(this::pass, PRIORITY);
    }

    /** A tool's arguments as they were sent. */
    static JsonObject arguments(RoutingContext context) {
        return context.get(ARGUMENTS);
    }

    private void pass(RoutingContext context) {
        String path = context.normalizedPath();
        if (path.equals(Routes.MCP) || path.equals(Routes.MCP + "/")) {
            admit(context);
        } else if (path.startsWith(Routes.MCP + "/")) {
            // The extension's older transport, which is a stream for each client.
            problems.send(context, problems.describe(404));
        } else {
            context.next();
        }
    }

    private void admit(RoutingContext context) {
        if (context.request().headers().contains("Origin")
                && !context.response().headers().contains("Access-Control-Allow-Origin")) {
            problems.send(context, Problem.of(403, "forbidden", "This origin is not among DROPFOUR_CORS_ORIGINS."));
        } else if (!context.request().method().equals(HttpMethod.POST)) {
            problems.send(
                    context,
                    Problem.of(405, "method-not-allowed", "This MCP server has no streams or sessions. Send a POST."));
        } else {
            receive(context);
        }
    }

    private void receive(RoutingContext context) {
        Object id = null;
        try {
            McpMessage message = McpMessage.parse(Call.of(context).bytes());
            id = message.id();
            if (!message.needsAnswer()) {
                context.response().setStatusCode(202).end();
                return;
            }
            context.put(ARGUMENTS, message.arguments());
            handOver((RoutingContextInternal) context, message.reduced());
        } catch (McpException refused) {
            refuse(context, id, refused);
        }
    }

    private void handOver(RoutingContextInternal context, JsonObject request) {
        // The first request registers the tools, so that the service starts without reading its spec.
        tools.get();
        context.request()
                .headers()
                .set("Accept", APPLICATION_JSON + ",text/event-stream")
                .set("Content-Type", APPLICATION_JSON)
                .remove("If-None-Match");
        context.addHeadersEndHandler(end -> context.response().headers().remove("Mcp-Session-Id"));
        context.setBody(request.toBuffer());
        context.visitHandler(RoutingContextInternal.BODY_HANDLER).next();
    }

    private static void refuse(RoutingContext context, @Nullable Object id, McpException refused) {
        JsonObject error = JsonObject.of("code", refused.getJsonRpcErrorCode(), "message", refused.getMessage());
        context.response()
                .setStatusCode(id == null ? 400 : 200)
                .putHeader("Content-Type", APPLICATION_JSON)
                .end(JsonObject.of("jsonrpc", "2.0", "id", id, "error", error).toBuffer());
    }
}
