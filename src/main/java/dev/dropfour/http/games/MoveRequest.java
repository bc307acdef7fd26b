package dev.dropfour.http.games;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.dropfour.http.input.BodyReader;
import dev.dropfour.http.input.Fields;
import dev.dropfour.rules.Variant;
import jakarta.ws.rs.ext.Provider;
import org.eclipse.microprofile.openapi.annotations.media.Schema;

@Schema(description = "A disc to drop.", requiredProperties = "column", examples = "{\"column\": 4}")
public record MoveRequest(
        @Schema(
                description = "From the left: up to 7 on the standard board.",
                minimum = "1",
                maximum = "" + Variant.MAX_SIDE,
                examples = "4")
        int column,

        @JsonUnwrapped ActionRequest by) {

    @Provider
    static class MoveReader extends BodyReader<MoveRequest> {
        MoveReader() {
            super(MoveRequest.class, (fields, caller) -> read(fields));
        }
    }

    public static MoveRequest read(Fields fields) {
        ActionRequest by = ActionRequest.read(fields);
        // An unknown field comes first: "colum" explains a missing column better than the reverse.
        fields.expect("column").refuseUnknown();
        return new MoveRequest(fields.column("column"), by);
    }
}
