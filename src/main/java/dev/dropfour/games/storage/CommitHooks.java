package dev.dropfour.games.storage;

import dev.dropfour.game.Transition;
import io.quarkus.arc.All;
import jakarta.enterprise.inject.Any;
import jakarta.enterprise.inject.Instance;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The beans that attach to every change of a game, within its commit or after it. */
@Singleton
class CommitHooks {
    private final List<CommitPreparer> preparers;
    private final List<CommitParticipant> participants;

    /** Looked up at first use, since a listener may itself read games. */
    private final Instance<CommitListener> listeners;

    private volatile @Nullable List<CommitListener> found;

    CommitHooks(
            @All List<CommitPreparer> preparers,
            @All List<CommitParticipant> participants,
            @Any Instance<CommitListener> listeners) {
        this.preparers = preparers;
        this.participants = participants;
        this.listeners = listeners;
    }

    boolean needsPreparing(Transition transition) {
        return preparers.stream().anyMatch(preparer -> preparer.prepares(transition));
    }

    Transition prepared(Transition transition) {
        Transition result = transition;
        for (CommitPreparer preparer : preparers) {
            result = preparer.prepares(result) ? preparer.prepare(result) : result;
        }
        return result;
    }

    boolean takePartIn(Transition transition) {
        return participants.stream().anyMatch(participant -> participant.takesPartIn(transition));
    }

    void inTransaction(List<Transition> written) {
        for (CommitParticipant participant : participants) {
            List<Transition> its =
                    written.stream().filter(participant::takesPartIn).toList();
            if (!its.isEmpty()) {
                participant.store(its);
            }
        }
    }

    void afterCommit(Consumer<CommitListener> notification) {
        List<CommitListener> all = found;
        if (all == null) {
            all = listeners.stream().toList();
            found = all;
        }
        all.forEach(notification);
    }
}
