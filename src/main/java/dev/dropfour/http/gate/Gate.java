package dev.dropfour.http.gate;

import dev.dropfour.game.Refusal;
import dev.dropfour.http.problem.Problems;
import dev.dropfour.http.problem.Rejection;
import dev.dropfour.http.request.Call;
import dev.dropfour.play.AppKeys;
import dev.dropfour.play.Caller;
import io.quarkus.vertx.http.runtime.filters.Filters;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.HexFormat;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Pattern;
import org.jboss.logging.MDC;

/** The first stop of every request. It runs on the event loop, so a refusal here costs no thread. */
@Singleton
class Gate {
    /** After CORS, so that a browser can read a refusal; before Quarkus's own size check, which answers with no body. */
    static final int PRIORITY = 50;

    private static final int MAX_URL = 8192;
    private static final int MAX_HEADERS = 16_384;
    static final String REQUEST_ID = "X-Request-Id";
    private static final Pattern USABLE_ID = Pattern.compile("[\\w.-]{1,64}");
    private static final String BEARER = "Bearer ";

    private final AppKeys keys;
    private final RateLimits limits;
    private final Problems problems;

    Gate(AppKeys keys, RateLimits limits, Problems problems) {
        this.keys = keys;
        this.limits = limits;
        this.problems = problems;
    }

    void install(@Observes Filters filters) {
        filters.register(this::pass, PRIORITY);
    }

    static Rejection urlTooLong() {
        return new Rejection(
                414, "too-large", "The URL is over " + MAX_URL + " characters. No request needs one so long.");
    }

    static Rejection headersTooLarge() {
        return new Rejection(431, "too-large", "The headers are over 16 KiB. No request needs so many.");
    }

    private void pass(RoutingContext context) {
        HttpServerRequest request = context.request();
        identify(context);
        Caller caller = caller(request);
        BoundedBody.read(request).onComplete(body -> {
            try {
                if (body.failed()) {
                    // The rest of the body is not worth reading, so the connection cannot be used again.
                    problems.send(context.response(), problems.describe(body.cause(), caller))
                            .onComplete(sent -> BoundedBody.discardRest(context));
                    return;
                }
                checkHead(context);
                limits.charge(context, caller);
                Call.admit(context, caller, body.result());
            } catch (Rejection | Refusal refused) {
                problems.send(context.response(), problems.describe(refused, caller));
                return;
            }
            context.next();
        });
    }

    private static void identify(RoutingContext context) {
        String given = context.request().getHeader(REQUEST_ID);
        String id = given != null && USABLE_ID.matcher(given).matches()
                ? given
                : HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextLong());
        MDC.put("requestId", id);
        context.response().putHeader(REQUEST_ID, id).putHeader("X-Content-Type-Options", "nosniff");
    }

    private Caller caller(HttpServerRequest request) {
        String credentials = request.getHeader("Authorization");
        if (credentials == null) {
            return Caller.NOBODY;
        }
        return credentials.regionMatches(true, 0, BEARER, 0, BEARER.length())
                ? keys.identify(credentials.substring(BEARER.length()).strip())
                : Caller.STRANGER;
    }

    private static void checkHead(RoutingContext context) {
        if (context.request().uri().length() > MAX_URL) {
            throw urlTooLong();
        }
        int headers = 0;
        for (Map.Entry<String, String> header : context.request().headers()) {
            headers += header.getKey().length() + header.getValue().length();
        }
        if (headers > MAX_HEADERS) {
            throw headersTooLarge();
        }
        try {
            context.normalizedPath();
            context.request().params();
        } catch (IllegalArgumentException e) {
            throw Refusal.invalid("", "The URL has a '%' that starts no escape. Write it as %25.");
        }
    }
}
