package dev.dropfour.advice;

import dev.dropfour.game.Game;
import dev.dropfour.games.Games;
import dev.dropfour.identity.Caller;
import jakarta.inject.Singleton;

/** Finds the game that advice is asked about, and says whether it may have any. */
@Singleton
public class AdvisedGames {
    private final Games games;

    AdvisedGames(Games games) {
        this.games = games;
    }

    /** For a hint or an analysis. */
    public Game forNextMove(String id, Caller caller) {
        Game game = forReview(id, caller);
        game.requireUnfinished();
        return game;
    }

    public Game forReview(String id, Caller caller) {
        return games.read(id, caller);
    }
}
