package dev.dropfour.http.edge;

import dev.dropfour.errors.Refusal;
import dev.dropfour.http.input.Call;
import dev.dropfour.http.problem.ProblemException;
import dev.dropfour.http.problem.Problems;
import dev.dropfour.http.spec.Routes;
import dev.dropfour.identity.AppKeys;
import dev.dropfour.identity.Caller;
import dev.dropfour.limits.RateLimits;
import io.quarkus.vertx.http.runtime.filters.Filters;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.HexFormat;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Pattern;
import org.jboss.logging.MDC;

/** Identifies, bounds and rate-limits every request before it is routed. It runs on the event loop, so a refusal here costs no thread. */
@Singleton
class EdgeFilter {
    /** After CORS, so that a browser can read a refusal; before Quarkus's own size check, which answers with no body. */
    static final int PRIORITY = 50;

    private static final int MAX_URL = 8192;
    private static final int MAX_HEADERS = 16_384;
    private static final int MAX_BODY_KIB = 16;
    private static final int MAX_BATCH_KIB = 256;
    private static final String BATCH_PATH = "/v1/position/analysis";
    static final String REQUEST_ID = "X-Request-Id";
    private static final Pattern USABLE_ID = Pattern.compile("[\\w.-]{1,64}");
    private static final String BEARER = "Bearer ";

    /** A refused probe would take the replica out of service, so these are never limited. They cost next to nothing. */
    private static final Pattern PROBE = Pattern.compile("/q/health(/live|/ready|/started)?/?");

    private final AppKeys keys;
    private final ClientAddresses addresses;
    private final RateLimits limits;
    private final jakarta.inject.Provider<Routes> routes;
    private final Problems problems;

    EdgeFilter(
            AppKeys keys,
            ClientAddresses addresses,
            RateLimits limits,
            jakarta.inject.Provider<Routes> routes,
            Problems problems) {
        this.keys = keys;
        this.addresses = addresses;
        this.limits = limits;
        this.routes = routes;
        this.problems = problems;
    }

    void install(@Observes Filters filters) {
        filters.register(this::pass, PRIORITY);
    }

    static ProblemException urlTooLong() {
        return new ProblemException(
                414, "too-large", "The URL is over " + MAX_URL + " characters. No request needs one so long.");
    }

    static ProblemException headersTooLarge() {
        return new ProblemException(431, "too-large", "The headers are over 16 KiB. No request needs so many.");
    }

    private void pass(RoutingContext context) {
        HttpServerRequest request = context.request();
        identify(context);
        Caller caller = caller(request);
        BoundedBody.read(request, String.valueOf(request.path()).startsWith(BATCH_PATH) ? MAX_BATCH_KIB : MAX_BODY_KIB)
                .onComplete(body -> {
                    try {
                        if (body.failed()) {
                            // The rest of the body is not worth reading, so the connection cannot be used again.
                            problems.send(context, problems.describe(body.cause(), caller))
                                    .onComplete(sent -> BoundedBody.discardRest(context));
                            return;
                        }
                        checkHead(context);
                        charge(context.normalizedPath(), caller);
                        MediaTypeHeaders.normalise(request.headers());
                        // It has been answered, and Quarkus REST would answer it again.
                        request.headers().remove("Expect");
                        Call.begin(context, caller, body.result());
                    } catch (ProblemException | Refusal refused) {
                        problems.send(context, problems.describe(refused, caller));
                        return;
                    }
                    if (!answerOptions(context)) {
                        context.next();
                    }
                });
    }

    private void charge(String path, Caller caller) {
        if (routes.get().drawsPicture(path) || path.startsWith("/page/")) {
            limits.charge(RateLimits.Allowance.FILES, caller, 1);
        } else if (path.equals("/q/metrics")) {
            limits.charge(RateLimits.Allowance.METRICS, caller, 1);
        } else if (!PROBE.matcher(path).matches()) {
            limits.charge(RateLimits.Allowance.REQUESTS, caller, 1);
        }
    }

    /** Quarkus REST would list the methods of the whole resource class. */
    private boolean answerOptions(RoutingContext context) {
        if (!context.request().method().equals(HttpMethod.OPTIONS)) {
            return false;
        }
        Optional<Routes.Route> route = routes.get().find(context.normalizedPath());
        route.ifPresent(
                found -> context.response().putHeader("Allow", found.allow()).end());
        return route.isPresent();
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
        String address = addresses.of(request);
        if (credentials == null) {
            return new Caller.Anonymous(address);
        }
        return credentials.regionMatches(true, 0, BEARER, 0, BEARER.length())
                ? keys.identify(credentials.substring(BEARER.length()).strip(), address)
                : new Caller.Unrecognised(address);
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
