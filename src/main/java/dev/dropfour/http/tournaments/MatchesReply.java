package dev.dropfour.http.tournaments;

import dev.dropfour.tournament.TournamentFormat;
import dev.dropfour.tournament.TournamentMatch;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@Schema(
        name = "TournamentMatches",
        description = "Matches in the order of their rounds and boards.",
        requiredProperties = "matches")
public record MatchesReply(List<MatchReply> matches) {
    @Schema(
            name = "TournamentMatch",
            description = "Two entrants' games in one round. `a` has the red discs, and moves first in the first game.",
            requiredProperties = {"round", "a", "aPoints", "finished", "gameIds"})
    public record MatchReply(
            int round,
            int a,

            @Schema(description = "Absent for a bye.") @Nullable
            Integer b,

            @Schema(description = "Game points.") double aPoints,
            @Nullable Double bPoints,
            boolean finished,

            @Schema(description = "Absent unless an entrant has won, or goes on in a knockout.") @Nullable
            Integer winner,

            List<String> gameIds) {}

    static MatchesReply of(List<TournamentMatch> matches, TournamentFormat format) {
        return new MatchesReply(matches.stream()
                .map(match -> new MatchReply(
                        match.round(),
                        match.a(),
                        match.b(),
                        match.gamePoints(match.a()),
                        match.b() == null ? null : match.gamePoints(match.b()),
                        match.decision() != null,
                        match.winner(format),
                        match.gameIds()))
                .toList());
    }
}
