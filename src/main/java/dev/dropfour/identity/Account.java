package dev.dropfour.identity;

import org.jspecify.annotations.Nullable;

/**
 * A player who has been given a token.
 *
 * @param number tells this account from a later one with the same id, made after an erasure
 * @param id what the app and its games call the player
 */
public record Account(
        long number, String app, String id, @Nullable String name) {}
