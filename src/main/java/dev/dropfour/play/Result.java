package dev.dropfour.play;

import dev.dropfour.game.Game;
import dev.dropfour.identity.Secrets;
import dev.dropfour.rules.Seat;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A game after a request, with any secrets that the request earned. */
public record Result(
        Game game, @Nullable String token, @Nullable String invite) {
    /** The seats that {@link #token} holds. */
    public @Nullable List<Seat> seats() {
        String hash = token == null ? null : Secrets.hash(token);
        return hash == null ? null : game.lineup().seats(side -> hash.equals(side.tokenHash()));
    }

    @Override
    public String toString() {
        return "Result of " + game.id();
    }
}
