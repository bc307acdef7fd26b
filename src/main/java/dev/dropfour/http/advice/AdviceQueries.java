package dev.dropfour.http.advice;

import dev.dropfour.advice.Advice;
import dev.dropfour.engine.computer.Level;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** The parameters that advice takes, about a game or a position alike. */
public final class AdviceQueries {
    public record ComputerChoice(
            @RestQuery @Parameter(description = "Gives that computer's choice in place of the best column.") @Nullable
            Level level,

            @RestQuery
            @Parameter(description = "With `level`: makes the choice repeatable.")
            @Schema(minimum = "0")
            @Nullable
            Integer seed) {}

    public record BestLine(
            @RestQuery @Parameter(description = "Adds `bestLine`.") @Nullable
            Boolean line) {
        boolean wanted() {
            return Boolean.TRUE.equals(line);
        }
    }

    public record TimeLimit(
            @RestQuery("timeLimitMs")
            @Parameter(
                    description =
                            "How long to search, queueing included: 2000 by default, 5000 for a review, 10000 for `/solve`.")
            @Schema(minimum = "1", maximum = "" + Advice.MOST_MILLIS)
            @Nullable
            Integer millis) {}

    private AdviceQueries() {}
}
