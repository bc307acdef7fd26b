package dev.dropfour.game;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * The version and times of one stored state of a game.
 *
 * @param playVersion the last version that changed more than the offers; a move made since is not stale
 * @param movePending whether a person has moved in time on this version, and waits for the computer's reply
 */
public record Revision(
        int version,
        int playVersion,
        Instant createdAt,
        Instant updatedAt,
        @Nullable Instant deadline,
        boolean movePending) {
    /** Of a game that has not been stored yet. */
    static final Revision NONE = new Revision(0, 0, Instant.EPOCH, Instant.EPOCH, null, false);
}
