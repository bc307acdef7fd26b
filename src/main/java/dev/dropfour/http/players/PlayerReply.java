package dev.dropfour.http.players;

import dev.dropfour.http.output.JsonStyle;
import dev.dropfour.http.puzzles.PuzzleRecordReply;
import dev.dropfour.identity.Account;
import dev.dropfour.players.Profiles;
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
        List<OpponentRecord> byOpponent,

        @Schema(description = "Only when one player is asked for: their place on each ladder, whatever the filters.")
        @Nullable
        List<RatingReply> ratings,

        @Schema(
                description = "Only when one player is asked for: the code that other players know them by.",
                examples = "7KQ2M9XD")
        @Nullable
        String handle,

        @Schema(
                description = "With `handle`: the names of the issuers that they can sign in by.",
                examples = "[\"google\"]")
        @Nullable
        List<String> identities,

        @Schema(description = "True if their app has banned them; otherwise absent.") @Nullable
        Boolean banned,

        @Schema(description = "True if their app has locked their name; otherwise absent.") @Nullable
        Boolean nameLocked,

        @Nullable PuzzleRecordReply puzzles) {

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

    static PlayerReply of(Profiles.Profile profile) {
        Scoreboard.Standing standing = profile.results().standing();
        Account account = profile.account();
        Scoreboard.Results tally = standing.results();
        return new PlayerReply(
                standing.player(),
                profile.name(),
                tally.wins(),
                tally.losses(),
                tally.draws(),
                profile.results().byOpponent().stream().map(OpponentRecord::of).toList(),
                profile.ratings().stream().map(RatingReply::inRecord).toList(),
                account == null ? null : account.handle(),
                account == null ? null : profile.issuers(),
                (account != null && account.banned()) ? true : null,
                (account != null && account.nameLocked()) ? true : null,
                profile.puzzles() == null ? null : PuzzleRecordReply.of(profile.puzzles()));
    }

    static PlayerReply of(Scoreboard.Standing standing) {
        Scoreboard.Results tally = standing.results();
        return new PlayerReply(
                standing.player(),
                standing.name(),
                tally.wins(),
                tally.losses(),
                tally.draws(),
                null,
                null,
                null,
                null,
                null,
                null,
                null);
    }
}
