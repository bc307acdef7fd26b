package dev.dropfour.http.request;

import org.eclipse.microprofile.openapi.annotations.media.Schema;

@Schema(description = "An offer, or the answer to one.", examples = "{\"accept\": true}")
public record OfferRequest(
        @Schema(description = "True accepts the other seat's offer. Otherwise this makes one.")
        boolean accept,

        @com.fasterxml.jackson.annotation.JsonUnwrapped ActionRequest by) {

    public static OfferRequest read(Fields fields) {
        return new OfferRequest(fields.flag("accept"), ActionRequest.read(fields));
    }
}
