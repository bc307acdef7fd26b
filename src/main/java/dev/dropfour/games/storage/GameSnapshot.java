package dev.dropfour.games.storage;

import dev.dropfour.game.Ending;
import dev.dropfour.game.Game;
import dev.dropfour.game.Lineup;
import dev.dropfour.game.Occupant;
import dev.dropfour.game.Offers;
import dev.dropfour.game.Progress;
import dev.dropfour.game.Revision;
import dev.dropfour.game.SeatRating;
import dev.dropfour.game.TimeLeft;
import dev.dropfour.rules.Position;
import dev.dropfour.rules.Seat;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * What a stored reply holds of a game: the parts that change, and the secrets that were given with it. The rest is read from
 * the game's row, which outlives its replies. So is the metadata, which is large and no part of the play.
 *
 * @param open the seat that was open at the time, if any
 * @param details absent from the formats before 3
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
        @Nullable String invite,
        @Nullable Details details) {
    public record OpenSeat(
            Seat seat, @Nullable String name, @Nullable String player) {}

    public record Details(
            Seat first,
            @Nullable Instant finishedAt,
            @Nullable TimeLeft timeLeft,
            @Nullable SeatRating redRating,
            @Nullable SeatRating yellowRating) {
        static Details of(Game game) {
            return new Details(
                    game.position().first(),
                    game.revision().finishedAt(),
                    game.revision().timeLeft(),
                    game.lineup().at(Seat.RED).rating(),
                    game.lineup().at(Seat.YELLOW).rating());
        }
    }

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
                invite,
                Details.of(game));
    }

    /** The game as it was, given any later state of it. */
    public Game restore(Game later) {
        Details then = details != null
                ? details
                : new Details(later.position().first(), ending == null ? null : updatedAt, null, null, null);
        Lineup lineup = open == null
                ? later.lineup()
                : later.lineup().with(open.seat(), new Occupant(null, true, open.name(), open.player()));
        for (Seat seat : Seat.values()) {
            SeatRating rating = seat == Seat.RED ? then.redRating() : then.yellowRating();
            lineup = rating == null ? lineup : lineup.with(seat, lineup.at(seat).rated(rating));
        }
        return new Game(
                id,
                lineup,
                later.terms(),
                new Progress(Position.after(later.variant(), moves, then.first()), mostDiscs, offers, ending),
                new Revision(
                        version,
                        playVersion,
                        version,
                        later.revision().createdAt(),
                        updatedAt,
                        then.finishedAt(),
                        deadline,
                        then.timeLeft(),
                        false),
                rematchId);
    }

    @Override
    public String toString() {
        return "GameSnapshot of " + id;
    }
}
