package dev.dropfour.store;

import dev.dropfour.game.Game;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What one request stores, all of it or none.
 *
 * @param updated a game that replaces its previous version, provided that is still the stored one
 * @param created a new game
 * @param reply what to answer to a repeat of the request
 */
public record Change(
        @Nullable Game updated,
        @Nullable Game created,
        @Nullable EncryptedReply reply) {
    public List<Game> games() {
        return Stream.of(updated, created).filter(Objects::nonNull).toList();
    }
}
