package dev.dropfour.http;

import dev.dropfour.game.Game;
import dev.dropfour.http.reply.AnalysisReply;
import dev.dropfour.http.reply.HintReply;
import dev.dropfour.http.reply.ReviewReply;
import dev.dropfour.http.request.Call;
import dev.dropfour.http.request.Fields;
import dev.dropfour.http.spec.Spec;
import dev.dropfour.identity.Caller;
import dev.dropfour.play.Games;
import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Uni;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import java.util.function.BiFunction;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestPath;

@Path("/v1/games")
@Tag(name = Spec.ADVICE)
@Produces(MediaType.APPLICATION_JSON)
@Blocking
public class GameAdviceResource {
    private final Games games;
    private final Advice advice;

    GameAdviceResource(Games games, Advice advice) {
        this.games = games;
        this.advice = advice;
    }

    @GET
    @Path("{id}/hint")
    @Operation(summary = "Get the best column in a game", description = Spec.HINT)
    @Parameter(name = "level", ref = "level")
    @Parameter(name = "seed", ref = "seed")
    @Parameter(name = "timeLimitMs", ref = "timeLimitMs")
    public Uni<HintReply> getGameHint(@RestPath String id, @Context RoutingContext context) {
        return ask(id, Call.of(context), advice::hint, true);
    }

    @GET
    @Path("{id}/analysis")
    @Operation(summary = "Score every column of a game")
    @Parameter(name = "line", ref = "line")
    @Parameter(name = "timeLimitMs", ref = "timeLimitMs")
    public Uni<AnalysisReply> getGameAnalysis(@RestPath String id, @Context RoutingContext context) {
        return ask(id, Call.of(context), advice::analysis, true);
    }

    @GET
    @Path("{id}/review")
    @Operation(summary = "Grade each move of a game")
    @Parameter(name = "timeLimitMs", ref = "timeLimitMs")
    public Uni<ReviewReply> getGameReview(@RestPath String id, @Context RoutingContext context) {
        return ask(id, Call.of(context), advice::review, false);
    }

    private <T> Uni<T> ask(
            String id, Call call, BiFunction<Caller, Fields, Advice.Question<T>> reader, boolean aboutNextMove) {
        Advice.Question<T> question = reader.apply(call.caller(), call.query());
        Game game = games.read(id, call.caller());
        if (aboutNextMove) {
            game.requireUnfinished();
        }
        GameResponses.keepPrivate(call);
        return question.about(game.position(), game.version());
    }
}
