package dev.dropfour.games.storage;

import dev.dropfour.game.Game;
import dev.dropfour.game.Transition;
import dev.dropfour.idempotency.EncryptedReply;
import dev.dropfour.identity.Account;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * What one request stores, all of it or none.
 *
 * @param transitions at most one may update a game, and one create a game. An update is stored only if the game's previous version
 *     is still the stored one. The request is answered with the last one's game
 * @param replyFor gives what to answer to a repeat of the request, if anything
 * @param seated a player who takes a seat. Their account is locked, or an erasure could miss this game and leave their id in it
 * @param firstStep runs first in the transaction, and can stop the commit by throwing
 */
public record Commit(
        List<Transition> transitions,
        Function<Game, @Nullable EncryptedReply> replyFor,
        @Nullable Account seated,
        @Nullable Runnable firstStep) {

    public static Commit of(Transition transition) {
        return new Commit(List.of(transition), game -> null, null, null);
    }

    public Commit startingWith(Runnable step) {
        return new Commit(transitions, replyFor, seated, step);
    }

    @Nullable
    Transition update() {
        return only(false);
    }

    @Nullable
    Transition creation() {
        return only(true);
    }

    List<Transition> changes() {
        return transitions.stream().filter(Transition::changesGame).toList();
    }

    Game answer() {
        return transitions.get(transitions.size() - 1).game();
    }

    @Nullable
    EncryptedReply reply() {
        return replyFor.apply(answer());
    }

    Commit map(UnaryOperator<Transition> change) {
        return new Commit(transitions.stream().map(change).toList(), replyFor, seated, firstStep);
    }

    private @Nullable Transition only(boolean creating) {
        return transitions.stream()
                .filter(transition -> transition.changesGame() && transition.createsGame() == creating)
                .reduce((one, another) -> {
                    throw new IllegalArgumentException("A commit changes one game and creates one, at most");
                })
                .orElse(null);
    }
}
