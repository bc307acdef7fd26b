package dev.dropfour.http.games;

import dev.dropfour.engine.computer.Level;
import dev.dropfour.game.Game;
import dev.dropfour.game.Occupant;
import dev.dropfour.game.Rules;
import dev.dropfour.game.Series;
import dev.dropfour.game.Status;
import dev.dropfour.games.GameResult;
import dev.dropfour.http.output.JsonStyle;
import dev.dropfour.http.output.Links;
import dev.dropfour.identity.Caller;
import dev.dropfour.rules.Cell;
import dev.dropfour.rules.Move;
import dev.dropfour.rules.Position;
import dev.dropfour.rules.Seat;
import dev.dropfour.rules.notation.BoardNotation;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@RegisterForReflection
@Schema(
        name = "Game",
        description = "A game. A value that does not apply is left out.",
        requiredProperties = {
            "id",
            "version",
            "status",
            "red",
            "yellow",
            "first",
            "moves",
            "board",
            "legalMoves",
            "series",
            "imageUrl",
            "createdAt",
            "updatedAt"
        })
public record GameReply(
        @Schema(examples = "8Qf3kZp1VbN7xT2mLr9WcA") String id,

        @Schema(description = "Starts at 1 and rises with every change.", examples = "2")
        int version,

        Status status,
        OccupantReply red,
        OccupantReply yellow,
        Seat first,
        @Nullable Seat turn,

        @Schema(description = "The columns played, as digits.", examples = "44")
        String moves,

        @Schema(
                description = "Six rows of seven cells, top row first: `R`, `Y` or `.`.",
                examples = "[\".......\", \".......\", \".......\", \".......\", \"...Y...\", \"...R...\"]")
        List<String> board,

        @Schema(description = "Empty unless the game is active.", examples = "[1, 2, 3, 4, 5, 6, 7]")
        List<Integer> legalMoves,

        @Nullable Move lastMove,
        @Nullable Seat winner,

        @Schema(description = END_REASONS, examples = "four-in-a-row") @Nullable
        String endReason,

        @Schema(description = "Every cell of every line made.") @Nullable
        List<Cell> winningCells,

        @Schema(description = "Shown once the game is over.", examples = "7") @Nullable
        Integer seed,

        Series series,
        @Schema(examples = "300") @Nullable Integer turnSeconds,

        @Schema(format = "date-time", examples = "2026-01-31T18:05:00Z") @Nullable
        String deadline,

        @Nullable Seat undoOffer,
        @Nullable Seat drawOffer,

        @Schema(description = "The next game of the series.") @Nullable
        String rematchId,

        @Schema(description = "Shown to the game's app alone.", examples = "guild:1/channel:42") @Nullable
        String label,

        @Schema(examples = "/v1/position/board.png?moves=44")
        String imageUrl,

        @Schema(format = "date-time", examples = "2026-01-31T18:05:00Z")
        String createdAt,

        @Schema(format = "date-time", examples = "2026-01-31T18:05:00Z")
        String updatedAt,

        @Schema(description = "The player token. Given once, on creating or joining without an app key.") @Nullable
        String token,

        @Schema(description = "The seats that `token` holds.") @Nullable
        List<Seat> seats,

        @Schema(description = "What a friend needs to take the open seat. Given once, on creation.") @Nullable
        String invite,

        @Schema(description = "False if moves cannot be taken back; otherwise absent.") @Nullable
        Boolean undo,

        @Schema(description = "False if the game has no advice until it is over; otherwise absent.") @Nullable
        Boolean advice) {

    static final String END_REASONS =
            "`four-in-a-row`, `board-full`, `resignation`, `timeout`, `agreement`, `declined`, `cancelled` or `idle`. More may be added.";

    @RegisterForReflection
    @Schema(name = "Occupant", description = "Who is in a seat: a person, unless `computer` or `open` says otherwise.")
    public record OccupantReply(
            @Schema(examples = "Ann") @Nullable String name,

            @Schema(description = "Shown to the game's app alone.", examples = "discord:80351110224678912") @Nullable
            String player,

            @Nullable Level computer,
            @Nullable Boolean open,

            @Schema(
                    description =
                            "From 1 to 100, if the computer plays by strength. `computer` is then the nearest level.",
                    examples = "35")
            @Nullable
            Integer strength,

            @Schema(description = "True if each rematch moves `strength` towards an even contest.") @Nullable
            Boolean adaptive) {

        static OccupantReply of(Game game, Seat seat, boolean forApp) {
            Occupant occupant = game.lineup().at(seat);
            Rules rules =
                    occupant.computer() == null ? Rules.DEFAULT : game.terms().rules();
            return new OccupantReply(
                    occupant.name(),
                    forApp ? occupant.player() : null,
                    occupant.computer(),
                    occupant.open() ? true : null,
                    rules.strength(),
                    rules.adaptive() ? true : null);
        }
    }

    public static GameReply of(Game game, Caller viewer, Links links) {
        return of(GameResult.of(game), viewer, links);
    }

    public static GameReply of(GameResult result, Caller viewer, Links links) {
        Game game = result.game();
        Position position = game.position();
        StatusReply state = StatusReply.of(game);
        boolean forApp = viewer.owns(game);
        return new GameReply(
                game.id(),
                game.version(),
                game.status(),
                OccupantReply.of(game, Seat.RED, forApp),
                OccupantReply.of(game, Seat.YELLOW, forApp),
                position.first(),
                game.turn(),
                game.moves(),
                BoardNotation.write(position),
                game.legalMoves(),
                position.lastMove(),
                state.winner(),
                state.endReason(),
                state.winningCells(),
                game.isOver() ? game.terms().seed() : null,
                game.series(),
                game.terms().clock().turnSeconds(),
                state.deadline(),
                game.progress().offers().undo(),
                game.progress().offers().draw(),
                game.rematchId(),
                forApp ? game.lineup().label() : null,
                links.image(position),
                JsonStyle.of(game.revision().createdAt()),
                JsonStyle.of(game.revision().updatedAt()),
                result.issued().token(),
                result.seats(),
                result.issued().invite(),
                game.terms().rules().undo() ? null : false,
                game.terms().rules().advice() ? null : false);
    }
}
