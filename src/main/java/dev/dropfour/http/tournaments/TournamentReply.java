package dev.dropfour.http.tournaments;

import dev.dropfour.game.TimeControl;
import dev.dropfour.http.output.JsonStyle;
import dev.dropfour.identity.Caller;
import dev.dropfour.rules.Variant;
import dev.dropfour.tournaments.Regulations;
import dev.dropfour.tournaments.Stage;
import dev.dropfour.tournaments.Tournament;
import dev.dropfour.tournaments.TournamentView;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.Map;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@RegisterForReflection(targets = {TournamentReply.class, TimeControl.class})
@Schema(
        name = "Tournament",
        description = "A tournament. A value that does not apply is left out.",
        requiredProperties = {
            "id",
            "version",
            "status",
            "format",
            "round",
            "entrants",
            "gamesPerMatch",
            "opening",
            "pauseSeconds",
            "createdAt"
        })
public record TournamentReply(
        String id,

        @Schema(description = "Starts at 1 and rises with every change.")
        int version,

        @Schema(description = "`open`, `running`, `finished` or `cancelled`.", examples = "running")
        String status,

        @Nullable String name,

        @Schema(description = "`swiss`, `round-robin` or `knockout`.", examples = "swiss")
        String format,

        @Schema(description = "The latest to be paired. 0 before the start.")
        int round,

        @Schema(description = "How many it has at most. Before the start, only if that was asked for.") @Nullable
        Integer rounds,

        @Schema(description = "How many there are.") int entrants,
        int gamesPerMatch,
        @Nullable TimeControl clock,
        @Nullable Integer turnSeconds,
        @Nullable Variant variant,

        @Schema(description = "`balanced` or `empty`.", examples = "balanced")
        String opening,

        @Nullable Boolean rated,
        @Nullable String ladder,
        @Nullable Integer remindSeconds,
        @Schema(format = "date-time") @Nullable String startsAt,
        int pauseSeconds,

        @Schema(description = "While it rests between two rounds.", format = "date-time") @Nullable
        String nextRoundAt,

        @Schema(format = "date-time") String createdAt,

        @Schema(description = "True if you are in it and have not withdrawn.") @Nullable
        Boolean entered,

        @Schema(description = "True if you are the player who made it.") @Nullable
        Boolean yours,

        @Schema(description = "For an entrant: their present game.") @Nullable
        String gameId,

        @Schema(description = "Shown to its app alone.") @Nullable
        String label,

        @Schema(description = "Shown to its app alone.") @Nullable
        Map<String, String> metadata) {
    public static TournamentReply of(TournamentView view, Caller viewer) {
        Tournament tournament = view.tournament();
        Regulations regulations = tournament.regulations();
        Stage stage = tournament.stage();
        boolean forApp = tournament.isOwnedBy(viewer);
        String ladder = regulations.rules().ladder();
        return new TournamentReply(
                tournament.id(),
                stage.version(),
                JsonStyle.of(stage.status()),
                tournament.name(),
                JsonStyle.of(regulations.format()),
                stage.round(),
                stage.rounds(),
                stage.entrants(),
                regulations.gamesPerMatch(),
                regulations.clock().control(),
                regulations.clock().turnSeconds(),
                regulations.variant().unlessStandard(),
                regulations.rules().balanced() ? "balanced" : "empty",
                ladder == null ? null : true,
                ladder,
                regulations.clock().remindSeconds(),
                JsonStyle.ofNullable(tournament.startsAt()),
                regulations.pauseSeconds(),
                JsonStyle.ofNullable(stage.nextRoundAt()),
                JsonStyle.of(tournament.createdAt()),
                view.entered() ? true : null,
                tournament.isMadeBy(viewer) ? true : null,
                view.gameId(),
                forApp ? tournament.label() : null,
                forApp && !regulations.metadata().isEmpty() ? regulations.metadata() : null);
    }
}
