package dev.dropfour.http.players;

import dev.dropfour.http.input.BodyReader;
import dev.dropfour.http.input.Fields;
import jakarta.ws.rs.ext.Provider;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@Schema(description = "A player's name, for the games to come.", examples = "{\"name\": \"Ann\"}")
public record NameRequest(
        @Schema(maxLength = Fields.MAX_TEXT) @Nullable String name) {
    @Provider
    static class NameReader extends BodyReader<NameRequest> {
        NameReader() {
            super(NameRequest.class, (fields, caller) -> new NameRequest(fields.text("name")));
        }
    }
}
