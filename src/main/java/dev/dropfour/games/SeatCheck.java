package dev.dropfour.games;

import dev.dropfour.game.Transition;
import dev.dropfour.games.storage.Precondition;
import dev.dropfour.identity.Account;
import java.util.Optional;

/** A feature's say in whether a player may take a seat with their own token. */
public interface SeatCheck {
    /** What must hold for this new game, or this join, to be stored. */
    Optional<Precondition> of(Account player, Transition transition);
}
