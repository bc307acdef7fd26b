package dev.dropfour.http.games;

import dev.dropfour.http.input.Fields;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** Narrows a player's games to those against one other. */
public record OpponentQuery(
        @RestQuery("opponent")
        @Parameter(description = "For apps: only the player's games against this other player.", allowEmptyValue = true)
        @Nullable
        String sent) {
    public @Nullable String opponent() {
        return Fields.optionalText("opponent", sent);
    }
}
