package dev.dropfour.http.edge;

import dev.dropfour.http.problem.ProblemException;
import io.vertx.core.Future;
import io.vertx.core.Promise;
import io.vertx.core.Vertx;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.RoutingContext;

/** Reads a request's body without a thread, up to a size and for no longer than a few seconds. */
final class BoundedBody {

    private static final int MAX_SECONDS = 5;
    private static final int LINGER_MILLIS = 1000;

    private BoundedBody() {}

    static Future<Buffer> read(HttpServerRequest request, int maxKib) {
        int maxBytes = maxKib * 1024;
        String declared = request.getHeader("Content-Length");
        if (request.isEnded() || (declared == null && request.getHeader("Transfer-Encoding") == null)) {
            return Future.succeededFuture(Buffer.buffer(0));
        }
        if (declared != null && declared.matches("\\d+") && Double.parseDouble(declared) > maxBytes) {
            return Future.failedFuture(tooLarge(maxKib));
        }
        Promise<Buffer> result = Promise.promise();
        Buffer body = Buffer.buffer();
        Vertx vertx = Vertx.currentContext().owner();
        long timer = vertx.setTimer(
                MAX_SECONDS * 1000L,
                id -> result.tryFail(new ProblemException(
                        408,
                        "request-timeout",
                        "The body did not arrive within " + MAX_SECONDS + " seconds. Send it again, all at once.")));
        request.handler(chunk -> {
                    if (body.length() + chunk.length() > maxBytes) {
                        result.tryFail(tooLarge(maxKib));
                    } else {
                        body.appendBuffer(chunk);
                    }
                })
                .endHandler(end -> result.tryComplete(body))
                .resume();
        return result.future().andThen(done -> vertx.cancelTimer(timer));
    }

    /** Hangs up on a refused body, after a moment for the client to finish writing and read the refusal. */
    static void discardRest(RoutingContext context) {
        HttpServerRequest request = context.request();
        if (!request.isEnded()) {
            request.handler(ignored -> {}).resume();
            context.vertx().setTimer(LINGER_MILLIS, id -> {
                if (!request.isEnded()) {
                    request.connection().close();
                }
            });
        }
    }

    private static ProblemException tooLarge(int maxKib) {
        return new ProblemException(
                413, "too-large", "The body is over " + maxKib + " KiB, the most that this route takes. Send less.");
    }
}
