package dev.dropfour.games;

import dev.dropfour.game.Game;
import dev.dropfour.identity.Secrets;
import dev.dropfour.rules.Seat;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A game after a request, with any secrets that the request earned. */
public record GameResult(Game game, IssuedSecrets issued) {
    public static GameResult of(Game game) {
        return new GameResult(game, IssuedSecrets.NONE);
    }

    /** The seats that the issued token holds. */
    public @Nullable List<Seat> seats() {
        String token = issued.token();
        String hash = token == null ? null : Secrets.hash(token);
        return hash == null ? null : game.lineup().seats(occupant -> hash.equals(occupant.tokenHash()));
    }
}
