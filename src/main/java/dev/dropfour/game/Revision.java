package dev.dropfour.game;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * The version and times of one stored state of a game.
 *
 * @param playVersion the last version that changed more than the offers; a move made since is not stale
 */
public record Revision(
        int version,
        int playVersion,
        Instant createdAt,
        Instant updatedAt,
        @Nullable Instant deadline) {}
