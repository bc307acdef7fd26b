package dev.dropfour.game;

import java.time.Instant;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What an action does to a game: the next state, and what happened on the way.
 *
 * @param before the game as it was, unless it is new
 */
public record Transition(@Nullable Game before, Game game, List<GameEvent> events) {
    public static Transition none(Game game) {
        return new Transition(game, game, List.of());
    }

    static Transition of(@Nullable Game before, Game game, GameEvent event) {
        return new Transition(before, game, List.of(event));
    }

    public boolean changesGame() {
        return !events.isEmpty();
    }

    public boolean createsGame() {
        return before == null;
    }

    /** This and another action, as one transition. */
    public Transition then(Function<Game, Transition> action) {
        Transition next = action.apply(game);
        return new Transition(
                before,
                next.game,
                Stream.concat(events.stream(), next.events.stream()).toList());
    }

    /** Makes one new version of all that happened. Anything but an offer restarts the clock. */
    public Transition versioned(Instant now) {
        if (!changesGame()) {
            return this;
        }
        Revision last = game.revision();
        int version = before == null ? 1 : before.version() + 1;
        Instant createdAt = before == null ? now : last.createdAt();
        Instant deadline = game.isOver() ? null : game.terms().clock().deadline(now);
        Revision next = events.stream().allMatch(Transition::isAboutAnOffer)
                ? new Revision(version, last.playVersion(), createdAt, now, last.deadline(), false)
                : new Revision(version, version, createdAt, now, deadline, false);
        return new Transition(before, game.with(next), events);
    }

    private static boolean isAboutAnOffer(GameEvent event) {
        return event instanceof GameEvent.Offered || event instanceof GameEvent.OfferDismissed;
    }
}
