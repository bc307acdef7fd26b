package dev.dropfour.games.storage;

import dev.dropfour.game.Transition;
import dev.dropfour.idempotency.EncryptedReply;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What one request stores, all of it or none.
 *
 * @param update a change to a game, stored only if the game's previous version is still the stored one
 * @param creation a new game
 * @param reply what to answer to a repeat of the request
 */
public record Commit(
        @Nullable Transition update,
        @Nullable Transition creation,
        @Nullable EncryptedReply reply) {
    /** Of these transitions at most one may update a game, and one create a game. */
    public static Commit of(List<Transition> transitions, @Nullable EncryptedReply reply) {
        return new Commit(only(transitions, false), only(transitions, true), reply);
    }

    List<Transition> transitions() {
        return Stream.of(update, creation).filter(Objects::nonNull).toList();
    }

    private static @Nullable Transition only(List<Transition> transitions, boolean creating) {
        return transitions.stream()
                .filter(transition -> transition.changesGame() && transition.createsGame() == creating)
                .reduce((one, another) -> {
                    throw new IllegalArgumentException("A commit changes one game and creates one, at most");
                })
                .orElse(null);
    }
}
