package dev.dropfour.http.mcp;

import com.fasterxml.jackson.databind.JsonNode;
import dev.dropfour.http.input.Call;
import dev.dropfour.http.spec.Routes;
import dev.dropfour.identity.AppKeys;
import io.quarkiverse.mcp.server.ToolManager;
import io.quarkiverse.mcp.server.ToolResponse;
import io.quarkus.vertx.http.runtime.CurrentVertxRequest;
import io.smallrye.mutiny.Uni;
import io.smallrye.mutiny.infrastructure.Infrastructure;
import io.vertx.core.json.JsonObject;
import io.vertx.ext.web.RoutingContext;
import jakarta.annotation.PostConstruct;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.stream.Stream;

/** Gives the tools to the extension, and runs their calls. */
@Singleton
class ToolRegistry {
    private final List<McpTool> tools;
    private final ToolManager manager;
    private final Routes routes;
    private final CurrentVertxRequest request;
    private final AppKeys keys;
    private final ToolResults results;

    ToolRegistry(
            GameTools games,
            AdviceTools advice,
            PuzzleTools puzzles,
            ToolManager manager,
            Routes routes,
            CurrentVertxRequest request,
            AppKeys keys,
            ToolResults results) {
        this.tools = Stream.of(games.all(), advice.all(), puzzles.all())
                .flatMap(List::stream)
                .toList();
        this.manager = manager;
        this.routes = routes;
        this.request = request;
        this.keys = keys;
        this.results = results;
    }

    @PostConstruct
    void register() {
        ToolSchemas schemas = new ToolSchemas(routes.document());
        for (McpTool tool : tools) {
            JsonNode schema = schemas.of(tool.operations());
            boolean reads = tool.impact() == McpTool.Impact.READS;
            manager.newTool(tool.name())
                    .setDescription(tool.description())
                    .setInputSchema(new JsonObject(schema.toString()))
                    .setAnnotations(new ToolManager.ToolAnnotations(
                            "", reads, tool.impact() == McpTool.Impact.DESTROYS, reads, false))
                    .setAsyncHandler(unused -> run(tool, schema, request.getCurrent()))
                    .register();
        }
    }

    /** It holds a worker thread no longer than the REST route would, and a search or a wait ends when its client goes. */
    private Uni<ToolResponse> run(McpTool tool, JsonNode schema, RoutingContext context) {
        Uni<ToolResponse> abandoned = Uni.createFrom()
                .emitter(gone -> context.addEndHandler(end -> gone.complete(ToolResponse.error("The client left."))));
        Uni<ToolResponse> answered = Uni.createFrom()
                .<McpTool.Answer>deferred(() -> tool.handler().apply(ToolCall.begin(context, schema, keys)))
                .runSubscriptionOn(Infrastructure.getDefaultWorkerPool())
                .map(results::of)
                .onFailure()
                .recoverWithItem(failure -> results.of(failure, Call.of(context).caller()));
        return Uni.combine().any().of(abandoned, answered);
    }
}
