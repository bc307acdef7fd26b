package dev.dropfour.games.storage;

import dev.dropfour.game.Ending;
import dev.dropfour.game.Game;
import dev.dropfour.game.Lineup;
import dev.dropfour.game.Occupant;
import dev.dropfour.game.Offers;
import dev.dropfour.game.Progress;
import dev.dropfour.game.Revision;
import dev.dropfour.rules.Position;
import dev.dropfour.rules.Seat;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * What a stored reply holds of a game: the parts that change, and the secrets that were given with it. The rest is read from
 * the game's row, which outlives its replies.
 *
 * @param open the seat that was open at the time, if any
 */
public record GameSnapshot(
        String id,
        int version,
        int playVersion,
        Instant updatedAt,
        @Nullable Instant deadline,
        String moves,
        int mostDiscs,
        Offers offers,
        @Nullable Ending ending,
        @Nullable String rematchId,
        @Nullable OpenSeat open,
        @Nullable String token,
        @Nullable String invite) {

    public record OpenSeat(
            Seat seat, @Nullable String name, @Nullable String player) {}

    public static GameSnapshot of(Game game, @Nullable String token, @Nullable String invite) {
        Seat open = game.lineup().openSeat();
        return new GameSnapshot(
                game.id(),
                game.version(),
                game.revision().playVersion(),
                game.revision().updatedAt(),
                game.revision().deadline(),
                game.moves(),
                game.progress().mostDiscs(),
                game.progress().offers(),
                game.ending(),
                game.rematchId(),
                open == null
                        ? null
                        : new OpenSeat(
                                open,
                                game.lineup().at(open).name(),
                                game.lineup().at(open).player()),
                token,
                invite);
    }

    /** The game as it was, given any later state of it. */
    public Game restore(Game later) {
        Lineup lineup = open == null
                ? later.lineup()
                : later.lineup().with(open.seat(), new Occupant(null, true, open.name(), open.player(), null));
        return new Game(
                id,
                lineup,
                later.terms(),
                new Progress(Position.after(moves, later.position().first()), mostDiscs, offers, ending),
                new Revision(version, playVersion, later.revision().createdAt(), updatedAt, deadline, false),
                rematchId);
    }

    @Override
    public String toString() {
        return "GameSnapshot of " + id;
    }
}
