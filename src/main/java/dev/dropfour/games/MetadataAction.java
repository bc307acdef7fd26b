package dev.dropfour.games;

import dev.dropfour.game.Game;
import dev.dropfour.identity.Caller;
import java.util.List;
import java.util.Map;

/** Replaces the notes that a game's app keeps on it. */
public record MetadataAction(Caller caller, Map<String, String> metadata) implements Action {
    @Override
    public Effect authorise(Game game) {
        caller.requireApp();
        caller.seatsIn(game);
        return () -> List.of(game.setMetadata(metadata));
    }
}
