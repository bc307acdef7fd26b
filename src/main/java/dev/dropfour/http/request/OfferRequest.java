package dev.dropfour.http.request;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import org.eclipse.microprofile.openapi.annotations.media.Schema;

@Schema(description = "An offer, or the answer to one.", examples = "{\"accept\": true}")
public record OfferRequest(
        @Schema(description = "True accepts the other seat's offer. Otherwise this makes one.")
        boolean accept,

        @JsonUnwrapped ActionRequest by) {

    public static OfferRequest read(Fields fields) {
        return new OfferRequest(fields.flag("accept"), ActionRequest.read(fields));
    }
}
