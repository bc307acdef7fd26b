package dev.dropfour.limits;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.dropfour.config.Settings;
import dev.dropfour.errors.Refusal;
import dev.dropfour.identity.Caller;
import io.github.bucket4j.Bucket;
import io.github.bucket4j.ConsumptionProbe;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Supplier;

/** Token buckets for each client, on this replica. */
@Singleton
public class RateLimits {
    /** What is counted apart. */
    public enum Allowance {
        REQUESTS,
        /** Generous: a chat platform fetches all of a bot's pictures from a few addresses, and may remember a failure for days. */
        FILES,
        METRICS
    }

    private static final int BURST_SECONDS = 15;
    private static final int SCRAPES_PER_SECOND = 20;
    private static final int MOST_CLIENTS = 20_000;

    private record Key(Allowance allowance, String client) {}

    private final Cache<Key, Bucket> requests =
            Caffeine.newBuilder().maximumSize(MOST_CLIENTS).build();
    private final Cache<String, Bucket> newGuests =
            Caffeine.newBuilder().maximumSize(MOST_CLIENTS).build();
    private final Cache<String, Bucket> newGames =
            Caffeine.newBuilder().maximumSize(MOST_CLIENTS).build();
    private final Settings.RateLimit settings;

    private final Counter charged;

    RateLimits(Settings settings, MeterRegistry registry) {
        this.settings = settings.rateLimit();
        charged = Counter.builder("dropfour.requests.charged")
                .description("What the rate limits have counted, in requests")
                .register(registry);
    }

    /** Counts so many requests. More than a whole burst counts as nearly one, so that it can succeed at all. */
    public void charge(Allowance allowance, Caller caller, int count) {
        if (!settings.enabled() || count == 0) {
            return;
        }
        int perSecond = switch (allowance) {
            case REQUESTS -> caller instanceof Caller.App ? settings.appPerSecond() : settings.clientPerSecond();
            case FILES -> settings.appPerSecond();
            case METRICS -> SCRAPES_PER_SECOND;
        };
        Bucket bucket = requests.get(
                new Key(allowance, caller.client()),
                key -> bucket((long) perSecond * BURST_SECONDS, Duration.ofSeconds(BURST_SECONDS)));
        take(
                bucket,
                Math.min(count, (long) perSecond * BURST_SECONDS - 1),
                () -> "Too many requests: the limit is " + perSecond + " a second.");
        charged.increment(count);
    }

    /** Games are stored for good, so an address may create only so many. An app is trusted with its own. */
    public void chargeNewGame(Caller caller) {
        if (!(caller instanceof Caller.App)) {
            chargeDaily(newGames, caller, "Too many new games: without an app key, the limit is %s a day.");
        }
    }

    /** For a game that was charged and then not stored. */
    public void refundNewGame(Caller caller) {
        Optional.ofNullable(newGames.getIfPresent(caller.client())).ifPresent(bucket -> bucket.addTokens(1));
    }

    /** As many as games, since they too are stored for good. */
    public void chargeNewGuest(Caller caller) {
        chargeDaily(newGuests, caller, "Too many new guests: the limit is %s a day.");
    }

    private void chargeDaily(Cache<String, Bucket> buckets, Caller caller, String cause) {
        if (settings.enabled()) {
            int perDay = settings.clientGamesPerDay();
            take(
                    buckets.get(caller.client(), client -> bucket(perDay, Duration.ofDays(1))),
                    1,
                    () -> cause.formatted(perDay));
        }
    }

    private static Bucket bucket(long tokens, Duration period) {
        return Bucket.builder()
                .addLimit(limit -> limit.capacity(tokens).refillGreedy(tokens, period))
                .build();
    }

    private static void take(Bucket bucket, long tokens, Supplier<String> cause) {
        ConsumptionProbe taken = bucket.tryConsumeAndReturnRemaining(tokens);
        if (!taken.isConsumed()) {
            // The repeat of a request that counts as several is itself counted first, so it must wait for one more.
            long wait = tokens == 1
                    ? taken.getNanosToWaitForRefill()
                    : bucket.estimateAbilityToConsume(tokens + 1).getNanosToWaitForRefill();
            throw Refusal.rateLimited(cause.get() + " Wait as long as Retry-After says.", Duration.ofNanos(wait));
        }
    }
}
