package dev.dropfour.play;

import dev.dropfour.game.Game;
import dev.dropfour.game.Lineup;
import dev.dropfour.game.Series;
import dev.dropfour.game.Side;
import dev.dropfour.game.Terms;
import dev.dropfour.identity.Caller;
import dev.dropfour.identity.Secrets;
import dev.dropfour.rules.Position;
import dev.dropfour.rules.Seat;
import java.time.Instant;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * What a caller asks for in a new game.
 *
 * @param first who starts; with none, the seed decides
 * @param moves legal digits that leave the game unfinished
 */
public record NewGame(
        Side red,
        Side yellow,
        @Nullable Seat first,
        String moves,
        @Nullable Integer seed,
        @Nullable Integer turnSeconds,
        @Nullable String label) {

    /** Seats the caller: an app by its name, anyone else by a new token, with an invite for an open seat. */
    Result start(Caller caller, Instant now) {
        String token = caller.app() == null ? Secrets.newToken() : null;
        String invite = token != null && (red.open() || yellow.open()) ? Secrets.newId() : null;
        Lineup lineup = new Lineup(
                held(red, token),
                held(yellow, token),
                caller.app(),
                label,
                invite == null ? null : Secrets.hash(invite));
        int chosenSeed = seed != null ? seed : Secrets.newSeed();
        Seat starter = first != null ? first : new SplittableRandom(chosenSeed).nextBoolean() ? Seat.RED : Seat.YELLOW;
        Terms terms = new Terms(moves.length(), chosenSeed, turnSeconds, Series.NEW);
        return new Result(
                Game.start(Secrets.newId(), lineup, Position.after(moves, starter), terms, now), token, invite);
    }

    private static Side held(Side side, @Nullable String token) {
        return token != null && side.isPerson() ? side.heldBy(Secrets.hash(token)) : side;
    }
}
