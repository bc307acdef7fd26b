package dev.dropfour.http.tournaments;

import static java.util.Objects.requireNonNullElse;

import dev.dropfour.identity.Caller;
import dev.dropfour.identity.Names;
import dev.dropfour.tournament.Crosstable;
import dev.dropfour.tournaments.Entrant;
import dev.dropfour.tournaments.Tournaments;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@RegisterForReflection
@Schema(
        name = "Standings",
        description = "All of a tournament's entrants, the best first.",
        requiredProperties = "standings")
public record StandingsReply(List<StandingReply> standings) {
    private static final int LONGEST_NAME = 24;

    @RegisterForReflection
    @Schema(
            name = "Standing",
            description = "One entrant's place, by the matches that are decided.",
            requiredProperties = {"rank", "entrant", "points", "buchholz", "sonnebornBerger", "gamePoints", "withdrawn"
            })
    public record StandingReply(
            int rank,

            @Schema(description = "Their seed, by which matches name them. Before the start it may change.")
            int entrant,

            @Nullable String name,

            @Schema(description = "1 for a match won or a bye, and ½ for a draw.")
            double points,

            @Schema(description = "The sum of their opponents' points.")
            double buchholz,

            @Schema(description = "The points of those they beat, and half of those they drew with.")
            double sonnebornBerger,

            double gamePoints,
            boolean withdrawn,

            @Schema(description = "For the app alone.") @Nullable
            String player,

            @Schema(description = "For the app and its players.") @Nullable
            String handle,

            @Schema(description = "True on the caller's own entry.") @Nullable
            Boolean you) {}

    public static StandingsReply of(Tournaments.Standings table, Caller viewer) {
        boolean forApp = table.tournament().isOwnedBy(viewer);
        String own = table.tournament().playerOf(viewer);
        List<StandingReply> rows = new ArrayList<>();
        for (Crosstable.Placing placing : table.placings()) {
            Entrant entrant = table.entrants().get(placing.entrant() - 1);
            rows.add(new StandingReply(
                    rows.size() + 1,
                    placing.entrant(),
                    entrant.name(),
                    placing.points(),
                    placing.buchholz(),
                    placing.sonnebornBerger(),
                    placing.gamePoints(),
                    entrant.withdrawn(),
                    forApp ? entrant.player() : null,
                    forApp || own != null ? entrant.handle() : null,
                    (own != null && own.equals(entrant.player())) ? true : null));
        }
        return new StandingsReply(rows);
    }

    /** The name comes last, so that its width and direction cannot disturb the figures. */
    String asText() {
        String line = "%4s %6s %8s %7s %5s  %s\n";
        return line.formatted("Rank", "Points", "Buchholz", "S-B", "Games", "Name")
                + standings.stream()
                        .map(row -> line.formatted(
                                row.rank(),
                                plain(row.points()),
                                plain(row.buchholz()),
                                plain(row.sonnebornBerger()),
                                plain(row.gamePoints()),
                                shortName(row) + (row.withdrawn() ? " (withdrawn)" : "")))
                        .collect(Collectors.joining());
    }

    private static String plain(double number) {
        return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
    }

    /** The table is posted as a block of code, which backticks would end. */
    private static String shortName(StandingReply row) {
        String name = Names.onOneLine(requireNonNullElse(row.name(), "Entrant " + row.entrant()))
                .replace('`', '\'');
        return name.codePointCount(0, name.length()) <= LONGEST_NAME
                ? name
                : name.substring(0, name.offsetByCodePoints(0, LONGEST_NAME - 1)) + "…";
    }
}
