package dev.dropfour.http.webhooks;

import dev.dropfour.http.input.Call;
import dev.dropfour.http.output.JsonStyle;
import dev.dropfour.http.spec.Spec;
import dev.dropfour.webhooks.WebhookChecks;
import dev.dropfour.webhooks.WebhookStatus;
import io.quarkus.runtime.annotations.RegisterForReflection;
import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.security.SecurityRequirement;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;

@Path("/v1/webhook")
@Tag(name = Spec.APPS)
@Produces(MediaType.APPLICATION_JSON)
@SecurityRequirement(name = Spec.BEARER)
@APIResponse(responseCode = "403", ref = Spec.FORBIDDEN)
@APIResponse(responseCode = "404", ref = Spec.NOT_FOUND)
public class WebhookResource {
    @Schema(
            name = "WebhookStatus",
            description = "How your webhook is doing.",
            requiredProperties = {"pending", "failed"})
    public record WebhookStatusReply(
            @Schema(description = "Deliveries that are waiting for a first or a later try.")
            long pending,

            @Schema(description = "Deliveries that were given up after a day.")
            long failed,

            @Schema(format = "date-time", examples = "2026-01-31T18:05:00Z") @Nullable
            String lastSuccessAt,

            @Schema(description = "Why the latest try that failed did so.", examples = "The receiver answered 500.")
            @Nullable
            String lastFailure,

            @Schema(format = "date-time", examples = "2026-01-31T18:05:00Z") @Nullable
            String lastFailureAt,

            @Schema(
                    description =
                            "The receiver answered 410, so deliveries wait until a ping is delivered or the URL changes.")
            boolean disabled) {}

    @RegisterForReflection
    @Schema(name = "WebhookTest", description = "What came back from a ping.", requiredProperties = "delivered")
    public record PingReply(
            @Schema(description = "Whether the receiver answered 2xx.")
            boolean delivered,

            @Schema(examples = "200") @Nullable Integer status,

            @Schema(description = "The start of the receiver's reply.") @Nullable
            String body,

            @Schema(description = "Why no reply came.") @Nullable
            String error) {}

    private final WebhookChecks checks;

    WebhookResource(WebhookChecks checks) {
        this.checks = checks;
    }

    @GET
    @Operation(summary = "See how your webhook is doing")
    @APIResponse(responseCode = "200", description = "OK")
    public WebhookStatusReply getWebhook(@Context Call call) {
        WebhookStatus status = checks.status(call.caller());
        call.keepReplyPrivate();
        return new WebhookStatusReply(
                status.pending(),
                status.failed(),
                JsonStyle.ofNullable(status.lastSuccessAt()),
                status.lastFailure(),
                JsonStyle.ofNullable(status.lastFailureAt()),
                status.disabled());
    }

    @POST
    @Blocking
    @Path("test")
    @Operation(
            summary = "Send a ping to your webhook",
            description =
                    "It is signed like any delivery, has the type `ping`, and is tried once. If it is delivered, a disabled webhook is enabled again.")
    @APIResponse(responseCode = "200", description = "What came back, even if that is a failure.")
    public Uni<PingReply> testWebhook(@Context Call call) {
        return checks.ping(call.caller())
                .map(answer -> new PingReply(
                        answer.isSuccess(),
                        answer.status(),
                        answer.body().isEmpty() ? null : answer.body(),
                        answer.error()));
    }
}
