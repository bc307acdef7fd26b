package dev.dropfour.http.games;

import dev.dropfour.engine.computer.Level;
import dev.dropfour.game.Game;
import dev.dropfour.game.Occupant;
import dev.dropfour.game.Rules;
import dev.dropfour.game.SeatRating;
import dev.dropfour.identity.Caller;
import dev.dropfour.rules.Seat;
import io.quarkus.runtime.annotations.RegisterForReflection;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@RegisterForReflection
@Schema(name = "Occupant", description = "Who is in a seat: a person, unless `computer` or `open` says otherwise.")
public record OccupantReply(
        @Schema(examples = "Ann") @Nullable String name,

        @Schema(description = "Shown to the game's app, and to that player.", examples = "discord:80351110224678912")
        @Nullable
        String player,

        @Nullable Level computer,
        @Nullable Boolean open,

        @Schema(
                description = "From 1 to 100, if the computer plays by strength. `computer` is then the nearest level.",
                examples = "35")
        @Nullable
        Integer strength,

        @Schema(description = "True if each rematch moves `strength` towards an even contest.") @Nullable
        Boolean adaptive,

        @Schema(description = "In a rated game: the player's rating before it.", examples = "1500") @Nullable
        Integer rating,

        @Schema(description = "Once a rated game has counted: what it added to `rating`.", examples = "162") @Nullable
        Integer ratingChange,

        @Schema(description = "True if the player who sat here has been erased.") @Nullable
        Boolean erased,

        @Schema(description = "The player's public code. Shown to the game's app and players.", examples = "7KQ2M9XD")
        @Nullable
        String handle) {

    static OccupantReply of(Game game, Seat seat, Caller viewer) {
        Occupant occupant = game.lineup().at(seat);
        Rules rules = occupant.computer() == null ? Rules.DEFAULT : game.terms().rules();
        boolean seesPlayer = viewer.owns(game)
                || (viewer instanceof Caller.Player && viewer.heldSeats(game).contains(seat));
        SeatRating rating = occupant.rating();
        return new OccupantReply(
                occupant.name(),
                seesPlayer ? occupant.player() : null,
                occupant.computer(),
                occupant.open() ? true : null,
                rules.strength(),
                rules.adaptive() ? true : null,
                rating == null ? null : rating.before(),
                rating == null ? null : rating.change(),
                occupant.erased() ? true : null,
                occupant.handle() != null
                                && (viewer.owns(game) || !viewer.heldSeats(game).isEmpty())
                        ? occupant.handle()
                        : null);
    }
}
