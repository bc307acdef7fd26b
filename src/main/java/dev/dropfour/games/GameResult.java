package dev.dropfour.games;

import dev.dropfour.game.Game;
import dev.dropfour.identity.Caller;
import dev.dropfour.identity.Secrets;
import dev.dropfour.rules.Seat;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A game after a request, with any secrets that the request earned. */
public record GameResult(Game game, IssuedSecrets issued) {
    public static GameResult of(Game game) {
        return new GameResult(game, IssuedSecrets.NONE);
    }

    /** The seats that the issued token holds or, with none, the viewer's own token. Null if there are none. */
    public @Nullable List<Seat> seats(Caller viewer) {
        String token = issued.token();
        Caller holder = token == null ? viewer : new Caller.SeatHolder(token, Secrets.hash(token), viewer.client());
        List<Seat> held = holder instanceof Caller.TokenHolder ? holder.heldSeats(game) : List.of();
        return held.isEmpty() ? null : held;
    }
}
