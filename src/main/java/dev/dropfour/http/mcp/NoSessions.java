package dev.dropfour.http.mcp;

import io.quarkiverse.mcp.server.runtime.ConnectionManager;
import io.quarkiverse.mcp.server.runtime.McpConnectionBase;
import io.quarkiverse.mcp.server.runtime.McpMetadata;
import io.quarkiverse.mcp.server.runtime.McpMetrics;
import io.quarkiverse.mcp.server.runtime.RequestIdGenerator;
import io.quarkiverse.mcp.server.runtime.config.McpServersRuntimeConfig;
import io.vertx.core.Vertx;
import jakarta.annotation.Priority;
import jakarta.enterprise.inject.Alternative;
import jakarta.enterprise.inject.Instance;
import jakarta.inject.Singleton;

/** Replaces the extension's store of sessions, which has no limit, with one that keeps nothing. */
@Alternative
@Priority(1)
@Singleton
class NoSessions extends ConnectionManager {
    NoSessions(
            Vertx vertx,
            RequestIdGenerator ids,
            McpServersRuntimeConfig config,
            McpMetadata metadata,
            Instance<McpMetrics> metrics) {
        super(vertx, ids, config, metadata, metrics);
    }

    @Override
    public void add(McpConnectionBase session) {}
}
