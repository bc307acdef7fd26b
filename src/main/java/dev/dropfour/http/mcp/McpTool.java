package dev.dropfour.http.mcp;

import dev.dropfour.rules.Position;
import io.smallrye.mutiny.Uni;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A tool. Its handler runs on a worker thread.
 *
 * @param operations the ids of the REST operations whose inputs are its arguments
 */
record McpTool(
        String name,
        Impact impact,
        List<String> operations,
        String description,
        Function<ToolCall, Uni<Answer>> handler) {

    /** Tells a client whether to ask its user first. */
    enum Impact {
        READS,
        ADDS,
        DESTROYS
    }

    /** A REST reply, with the position that it is about unless it has the moves itself. */
    record Answer(Object reply, @Nullable Position position) {
        static Answer of(Object reply) {
            return new Answer(reply, null);
        }
    }
}
