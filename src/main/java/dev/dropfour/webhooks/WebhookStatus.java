package dev.dropfour.webhooks;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * How an app's webhook is doing.
 *
 * @param failed how many deliveries have been given up
 */
public record WebhookStatus(
        long pending,
        long failed,
        @Nullable Instant lastSuccessAt,
        @Nullable Instant lastFailureAt,
        @Nullable String lastFailure) {}
