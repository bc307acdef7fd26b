package dev.dropfour.games.storage;

import dev.dropfour.game.Transition;
import java.util.List;

/** Stores what follows from changes to games in their own commit, so that either both are stored or neither. */
public interface CommitParticipant {
    /** Whether anything follows from this. A commit in which nobody takes part costs nothing more. */
    boolean takesPartIn(Transition transition);

    /** Runs in the transaction, once these games have been written. Many requests may share it, so it must be quick. */
    void store(List<Transition> transitions);
}
