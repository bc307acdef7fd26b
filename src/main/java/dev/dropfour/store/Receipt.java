package dev.dropfour.store;

import dev.dropfour.game.Game;
import org.jspecify.annotations.Nullable;

/**
 * A success, kept so that a repeat of its request gets the same reply.
 *
 * @param secret the caller and their idempotency key; never stored, and without it the rest cannot be read
 * @param request what was asked, to tell a repeat from a key used twice
 */
public record Receipt(
        String secret,
        String request,
        Game game,
        @Nullable String token,
        @Nullable String invite) {}
