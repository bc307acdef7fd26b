package dev.dropfour.http.live;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.dropfour.game.Game;
import dev.dropfour.games.Games;
import dev.dropfour.games.live.AppFeed;
import dev.dropfour.games.live.GameWatch;
import dev.dropfour.games.live.Subscription;
import dev.dropfour.games.storage.Checkpoint;
import dev.dropfour.http.games.GameReply;
import dev.dropfour.http.input.Call;
import dev.dropfour.http.output.Links;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import jakarta.ws.rs.core.Response;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Connects waiting clients to the changes they wait for. */
@Singleton
public class Streams {
    private final GameWatch games;
    private final AppFeed apps;
    private final StreamLimits waiters;
    private final Links links;
    private final ObjectMapper json;

    Streams(GameWatch games, AppFeed apps, StreamLimits waiters, Links links, ObjectMapper json) {
        this.games = games;
        this.apps = apps;
        this.waiters = waiters;
        this.links = links;
        this.json = json;
    }

    /** Streams the game as it is, and each later version, until it is over or erased. */
    public Uni<Response> ofGame(Call call, Game game) {
        EventStream stream = admit(call);
        stream.open(event(call, game, game.version()));
        if (game.isOver()) {
            stream.end();
            return stream.finished();
        }
        stream.onClose(games.watch(game, new GameWatch.Listener() {
            @Override
            public void changed(Game newer) {
                stream.push(event(call, newer, newer.version()));
                if (newer.isOver()) {
                    stream.end();
                }
            }

            @Override
            public void erased() {
                stream.end();
            }
        })::cancel);
        return stream.finished();
    }

    /** Streams the changes to an app's games since a checkpoint, or from now. */
    public Uni<Response> ofApp(Call call, String app, @Nullable Checkpoint since) {
        // Asked for even when resuming, so that a database that is down gives a 503 rather than silence.
        Checkpoint now = apps.now(app);
        Checkpoint from = requireNonNullElse(since, now);
        EventStream stream = admit(call);
        // An id with no event gives the client a place to resume from before anything has changed.
        stream.open(": connected\nid: " + from.id() + "\n\n");
        stream.onClose(
                apps.follow(
                                app,
                                from,
                                updates -> stream.send(
                                        updates.asText(update -> event(call, update.game(), update.resumeId()))))
                        ::cancel);
        return stream.finished();
    }

    /** The game once its version is above {@code after}, or as it is when the time is up. */
    public Uni<Game> awaitVersionAbove(Call call, Game game, int after, Duration patience) {
        return Uni.createFrom().emitter(result -> {
            AtomicReference<Game> latest = new AtomicReference<>(game);
            Runnable giveUp = () -> result.complete(requireNonNull(latest.get()));
            Subscription admission = waiters.admit(call, giveUp);
            long timer = call.context().vertx().setTimer(patience.toMillis(), id -> giveUp.run());
            Subscription watch = games.watch(game, new GameWatch.Listener() {
                @Override
                public void changed(Game newer) {
                    latest.set(newer);
                    if (newer.version() > after) {
                        result.complete(newer);
                    }
                }

                @Override
                public void erased() {
                    result.fail(Games.notFound());
                }
            });
            Runnable release = () -> {
                watch.cancel();
                admission.cancel();
                call.context().vertx().cancelTimer(timer);
            };
            result.onTermination(release);
        });
    }

    private EventStream admit(Call call) {
        EventStream stream = new EventStream(call.context());
        stream.onClose(waiters.admit(call, stream::end)::cancel);
        return stream;
    }

    private String event(Call call, Game game, Object id) {
        try {
            return EventStream.event(id.toString(), json.writeValueAsString(GameReply.of(game, call.caller(), links)));
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }
}
