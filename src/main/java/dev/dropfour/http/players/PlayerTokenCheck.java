package dev.dropfour.http.players;

import dev.dropfour.http.input.Call;
import dev.dropfour.http.problem.Problems;
import dev.dropfour.identity.Caller;
import dev.dropfour.identity.PlayerTokens;
import io.quarkus.vertx.http.runtime.filters.Filters;
import io.vertx.core.Future;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.regex.Pattern;

/** Finds out whose a player token is, after the edge filter has charged the rate limit and before a resource sees the caller. */
@Singleton
class PlayerTokenCheck {
    private static final int PRIORITY = 49;

    /** The other routes treat all callers alike, and work while the database is away. */
    private static final Pattern ASKS_WHO = Pattern.compile("/mcp.*|/v1/(?!position|puzzles|time|guests).*");

    private final PlayerTokens tokens;
    private final Problems problems;

    PlayerTokenCheck(PlayerTokens tokens, Problems problems) {
        this.tokens = tokens;
        this.problems = problems;
    }

    void install(@Observes Filters filters) {
        filters.register(this::pass, PRIORITY);
    }

    private void pass(RoutingContext context) {
        Call call = Call.of(context);
        if (call.caller() instanceof Caller.UncheckedPlayer unchecked
                && ASKS_WHO.matcher(context.normalizedPath()).matches()) {
            Future.fromCompletionStage(tokens.check(unchecked), context.vertx().getOrCreateContext())
                    .onSuccess(caller -> {
                        call.identify(caller);
                        context.next();
                    })
                    .onFailure(failure -> problems.send(context, problems.describe(failure, null)));
        } else {
            context.next();
        }
    }
}
