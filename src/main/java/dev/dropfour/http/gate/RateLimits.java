package dev.dropfour.http.gate;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.dropfour.http.problem.Rejection;
import dev.dropfour.play.Caller;
import dev.dropfour.play.Settings;
import io.github.bucket4j.Bucket;
import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Singleton;
import java.time.Duration;

/** A token bucket for each client, on this replica. */
@Singleton
class RateLimits {
    private static final int BURST_SECONDS = 15;

    private final Cache<String, Bucket> buckets =
            Caffeine.newBuilder().maximumSize(20_000).build();
    private final Settings.RateLimit settings;
    private final Clients clients;

    RateLimits(Settings settings, Clients clients) {
        this.settings = settings.rateLimit();
        this.clients = clients;
    }

    void charge(RoutingContext context, Caller caller) {
        if (!settings.enabled()) {
            return;
        }
        String path = context.normalizedPath();
        if (!path.startsWith("/v1/") && !path.startsWith("/solve")) {
            return;
        }
        // A chat platform fetches all of a bot's pictures from a few addresses, and may remember a failure for days.
        boolean picture = path.startsWith("/v1/position/board.");
        int perSecond = picture || caller.app() != null ? settings.appPerSecond() : settings.clientPerSecond();
        Bucket bucket = buckets.get(
                (picture ? "pictures " : "") + clients.of(context.request(), caller),
                key -> Bucket.builder()
                        .addLimit(limit -> limit.capacity((long) perSecond * BURST_SECONDS)
                                .refillGreedy(perSecond, Duration.ofSeconds(1)))
                        .build());
        if (!bucket.tryConsume(1)) {
            throw new Rejection(
                    429,
                    "rate-limited",
                    "Too many requests: the limit is " + perSecond + " a second. Wait as long as Retry-After says.");
        }
    }
}
