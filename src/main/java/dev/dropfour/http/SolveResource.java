package dev.dropfour.http;

import dev.dropfour.http.reply.SolveReply;
import dev.dropfour.http.request.Call;
import dev.dropfour.http.request.Fields;
import dev.dropfour.http.request.PositionQuery;
import dev.dropfour.http.spec.Spec;
import dev.dropfour.rules.Seat;
import io.smallrye.mutiny.Uni;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

@Path("/solve")
@Tag(name = Spec.ADVICE)
public class SolveResource {
    private final Advice advice;

    SolveResource(Advice advice) {
        this.advice = advice;
    }

    @GET
    @Produces(MediaType.APPLICATION_JSON)
    @Operation(
            summary = "Score every column, for clients of Pascal Pons's solver",
            description = "The answer is exact, or 503.")
    @Parameter(name = "pos", ref = "pos")
    @Parameter(name = "timeLimitMs", ref = "timeLimitMs")
    public Uni<SolveReply> solve(@Context RoutingContext context) {
        Fields query = Call.of(context).query();
        return advice.solution(Call.of(context).caller(), query)
                .about(PositionQuery.fromMoves(query, query.raw("pos"), Seat.RED), null);
    }
}
