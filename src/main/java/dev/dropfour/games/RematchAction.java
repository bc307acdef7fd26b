package dev.dropfour.games;

import dev.dropfour.game.Game;
import dev.dropfour.game.Transition;
import dev.dropfour.identity.Caller;
import dev.dropfour.identity.Secrets;
import java.util.List;
import java.util.Optional;

/** Gives the next game of the series, and starts it unless it exists. */
public record RematchAction(Actor actor, Games games) implements Action {
    @Override
    public Caller caller() {
        return actor.caller();
    }

    @Override
    public void authorise(Game game) {
        actor.requirePartIn(game);
    }

    @Override
    public List<Transition> apply(Game game) {
        return Optional.ofNullable(game.rematchId())
                .flatMap(games::current)
                .map(next -> List.of(Transition.none(next)))
                .orElseGet(() -> game.rematch(Secrets.newId(), Secrets.newSeed()));
    }
}
