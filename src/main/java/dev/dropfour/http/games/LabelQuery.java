package dev.dropfour.http.games;

import dev.dropfour.http.input.Fields;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** Narrows a list or a score to one label. */
public record LabelQuery(
        @RestQuery("label")
        @Parameter(
                description = "Only games with this label, or one below it: `guild:1` takes in `guild:1/channel:42`.",
                allowEmptyValue = true)
        @Nullable
        String sent) {

    public @Nullable String label() {
        return Fields.optionalText("label", sent);
    }
}
