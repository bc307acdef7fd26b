package dev.dropfour.http.webhooks;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.dropfour.game.Game;
import dev.dropfour.http.games.GameReply;
import dev.dropfour.http.output.JsonStyle;
import dev.dropfour.http.output.Links;
import dev.dropfour.identity.Caller;
import dev.dropfour.webhooks.WebhookBodies;
import io.quarkus.runtime.annotations.RegisterForReflection;
import jakarta.inject.Singleton;
import java.io.UncheckedIOException;
import java.time.Instant;
import java.util.Map;
import org.jspecify.annotations.Nullable;

@Singleton
class WebhookJson implements WebhookBodies {
    @RegisterForReflection
    record Envelope(String type, String timestamp, Object data) {}

    private final ObjectMapper json;
    private final Links links;

    WebhookJson(ObjectMapper json, Links links) {
        this.json = json;
        this.links = links;
    }

    @Override
    public String write(String type, Instant time, @Nullable Game game) {
        Object data = game == null
                ? Map.of()
                : GameReply.of(game, new Caller.App(requireNonNull(game.lineup().app())), links);
        try {
            return json.writeValueAsString(new Envelope(type, JsonStyle.withMillis(time), data));
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }
}
