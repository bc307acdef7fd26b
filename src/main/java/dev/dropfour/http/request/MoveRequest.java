package dev.dropfour.http.request;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import org.eclipse.microprofile.openapi.annotations.media.Schema;

@Schema(description = "A disc to drop.", requiredProperties = "column", examples = "{\"column\": 4, \"version\": 1}")
public record MoveRequest(
        @Schema(description = "From the left.", minimum = "1", maximum = "7", examples = "4")
        int column,

        @JsonUnwrapped ActionRequest by) {

    public static MoveRequest read(Fields fields) {
        ActionRequest by = ActionRequest.read(fields);
        // An unknown field comes first: "colum" explains a missing column better than the reverse.
        fields.expect("column").refuseUnknown();
        return new MoveRequest(fields.column("column"), by);
    }
}
