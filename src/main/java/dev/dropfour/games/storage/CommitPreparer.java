package dev.dropfour.games.storage;

import dev.dropfour.game.Transition;

/** Completes a change to a game with what can only be known in its own transaction, such as a rating. */
public interface CommitPreparer {
    /** Whether it has anything to add. Such a change shares its commit with no other. */
    boolean prepares(Transition transition);

    /** Runs in the transaction, with the game locked and not yet written, and gives what to write. */
    Transition prepare(Transition transition);
}
