package dev.dropfour.http;

import static jakarta.ws.rs.core.MediaType.APPLICATION_JSON;
import static jakarta.ws.rs.core.MediaType.TEXT_PLAIN;

import dev.dropfour.http.reply.AnalysisReply;
import dev.dropfour.http.reply.HintReply;
import dev.dropfour.http.reply.Links;
import dev.dropfour.http.reply.PlainText;
import dev.dropfour.http.reply.PositionReply;
import dev.dropfour.http.reply.ReviewReply;
import dev.dropfour.http.request.Call;
import dev.dropfour.http.request.Fields;
import dev.dropfour.http.request.PositionQuery;
import dev.dropfour.http.spec.Spec;
import dev.dropfour.identity.Caller;
import dev.dropfour.rules.Position;
import io.smallrye.common.annotation.NonBlocking;
import io.smallrye.mutiny.Uni;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.Response;
import java.util.function.BiFunction;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponseSchema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

/** These routes take no worker thread, so they answer even when every worker is waiting for the database. */
@Path("/v1/position")
@Produces(APPLICATION_JSON)
@NonBlocking
public class PositionResource {
    private final Advice advice;
    private final Links links;

    PositionResource(Advice advice, Links links) {
        this.advice = advice;
        this.links = links;
    }

    @GET
    @Tag(name = Spec.POSITIONS)
    @Produces({APPLICATION_JSON, TEXT_PLAIN})
    @Operation(summary = "Describe a position")
    @APIResponseSchema(value = PositionReply.class, responseCode = "200", responseDescription = "The position.")
    public Response getPosition(@Context RoutingContext context) {
        Call call = Call.of(context);
        Position position = PositionQuery.read(call.query());
        return (call.prefersText()
                        ? Response.ok(PlainText.of(position), PlainText.TYPE)
                        : Response.ok(PositionReply.of(position, links), APPLICATION_JSON))
                .header("Vary", "Accept")
                .build();
    }

    @GET
    @Path("hint")
    @Tag(name = Spec.ADVICE)
    @Operation(summary = "Get the best column in a position", description = Spec.HINT)
    @Parameter(name = "level", ref = "level")
    @Parameter(name = "seed", ref = "seed")
    @Parameter(name = "timeLimitMs", ref = "timeLimitMs")
    public Uni<HintReply> getPositionHint(@Context RoutingContext context) {
        return ask(context, advice::hint);
    }

    @GET
    @Path("analysis")
    @Tag(name = Spec.ADVICE)
    @Operation(summary = "Score every column of a position")
    @Parameter(name = "line", ref = "line")
    @Parameter(name = "timeLimitMs", ref = "timeLimitMs")
    public Uni<AnalysisReply> getPositionAnalysis(@Context RoutingContext context) {
        return ask(context, advice::analysis);
    }

    @GET
    @Path("review")
    @Tag(name = Spec.ADVICE)
    @Operation(summary = "Grade each move of a move list", description = "The position must be given by `moves`.")
    @Parameter(name = "timeLimitMs", ref = "timeLimitMs")
    public Uni<ReviewReply> getPositionReview(@Context RoutingContext context) {
        return ask(context, advice::review);
    }

    private static <T> Uni<T> ask(RoutingContext context, BiFunction<Caller, Fields, Advice.Question<T>> reader) {
        Fields query = Call.of(context).query();
        return reader.apply(Call.of(context).caller(), query).about(PositionQuery.read(query), null);
    }
}
