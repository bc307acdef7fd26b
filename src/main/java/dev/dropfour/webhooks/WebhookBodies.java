package dev.dropfour.webhooks;

import dev.dropfour.game.Game;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Writes the body of a webhook. The game in it has the API's own form. */
public interface WebhookBodies {
    /** With no game, the data is an empty object. */
    String write(String type, Instant time, @Nullable Game game);
}
