package dev.dropfour.http.games;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.dropfour.games.Games;
import dev.dropfour.http.input.Call;
import dev.dropfour.http.problem.Problems;
import io.vertx.core.Future;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.io.UncheckedIOException;

/** Answers the commonest request, a game as JSON with no query, ahead of Quarkus REST. That makes it a tenth faster. */
@Singleton
class PlainReads {
    private final Games games;
    private final GameResponses responses;
    private final Problems problems;
    private final ObjectMapper json;

    PlainReads(Games games, GameResponses responses, Problems problems, ObjectMapper json) {
        this.games = games;
        this.responses = responses;
        this.problems = problems;
        this.json = json;
    }

    void install(@Observes Router router) {
        router.get("/v1/games/:id").handler(this::read);
    }

    private void read(RoutingContext context) {
        String accept = context.request().getHeader(HttpHeaders.ACCEPT);
        if (context.request().query() != null
                || !(accept == null || accept.equals("*/*") || accept.equals(MediaType.APPLICATION_JSON))) {
            context.next();
            return;
        }
        Call call = Call.of(context);
        Future.fromCompletionStage(
                        games.readAsync(context.pathParam("id"), call.caller()),
                        context.vertx().getOrCreateContext())
                .map(game -> send(responses.read(call, game), context.response()))
                .onFailure(failure -> problems.send(context, problems.describe(failure, call.caller())));
    }

    private Future<Void> send(Response reply, HttpServerResponse response) {
        response.setStatusCode(reply.getStatus()).putHeader("ETag", reply.getHeaderString("ETag"));
        try {
            return reply.hasEntity()
                    ? response.putHeader("Content-Type", MediaType.APPLICATION_JSON)
                            .end(Buffer.buffer(json.writeValueAsBytes(reply.getEntity())))
                    : response.end();
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }
}
