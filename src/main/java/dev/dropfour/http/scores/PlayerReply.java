package dev.dropfour.http.scores;

import dev.dropfour.http.output.JsonStyle;
import dev.dropfour.scores.Scoreboard;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@Schema(
        name = "Player",
        description = "A player's results in finished games.",
        requiredProperties = {"player", "wins", "losses", "draws"})
public record PlayerReply(
        @Schema(examples = "discord:80351110224678912") String player,
        @Schema(examples = "Ann") @Nullable String name,
        long wins,
        long losses,
        long draws,

        @Schema(description = "Only when one player is asked for.") @Nullable
        List<OpponentRecord> byOpponent) {

    @Schema(
            description = "Results against one kind of opponent.",
            requiredProperties = {"opponent", "wins", "losses", "draws"})
    public record OpponentRecord(
            @Schema(description = "`person`, or a computer's level.", examples = "hard")
            String opponent,

            long wins,
            long losses,
            long draws) {
        static OpponentRecord of(Scoreboard.AgainstOpponent against) {
            Scoreboard.Results tally = against.results();
            return new OpponentRecord(
                    against.computer() == null ? "person" : JsonStyle.of(against.computer()),
                    tally.wins(),
                    tally.losses(),
                    tally.draws());
        }
    }

    public static PlayerReply of(Scoreboard.PlayerRecord player) {
        return of(
                player.standing(),
                player.byOpponent().stream().map(OpponentRecord::of).toList());
    }

    static PlayerReply of(Scoreboard.Standing standing, @Nullable List<OpponentRecord> byOpponent) {
        Scoreboard.Results tally = standing.results();
        return new PlayerReply(
                standing.player(), standing.name(), tally.wins(), tally.losses(), tally.draws(), byOpponent);
    }
}
