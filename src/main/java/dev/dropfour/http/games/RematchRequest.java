package dev.dropfour.http.games;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.dropfour.http.input.BodyReader;
import jakarta.ws.rs.ext.Provider;
import org.eclipse.microprofile.openapi.annotations.media.Schema;

@Schema(description = "Who asks for a rematch. All of it is optional.", examples = "{}")
public record RematchRequest(
        @JsonUnwrapped ActionRequest by,

        @Schema(
                description =
                        "True makes the new game wait until the other person asks too, or declines with `/resign`.")
        boolean ask) {
    @Provider
    static class RematchReader extends BodyReader<RematchRequest> {
        RematchReader() {
            super(
                    RematchRequest.class,
                    (fields, caller) -> new RematchRequest(ActionRequest.read(fields), fields.flag("ask")));
        }
    }
}
