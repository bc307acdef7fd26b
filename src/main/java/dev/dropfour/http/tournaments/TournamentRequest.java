package dev.dropfour.http.tournaments;

import static java.util.Objects.requireNonNullElse;

import dev.dropfour.game.Rules;
import dev.dropfour.http.games.TermsRequest;
import dev.dropfour.http.input.BodyReader;
import dev.dropfour.http.input.Fields;
import dev.dropfour.http.input.TimeQuery;
import dev.dropfour.identity.Caller;
import dev.dropfour.identity.Secrets;
import dev.dropfour.rules.Variant;
import dev.dropfour.tournament.TournamentFormat;
import dev.dropfour.tournaments.NewTournament;
import dev.dropfour.tournaments.Regulations;
import jakarta.ws.rs.ext.Provider;
import java.util.List;
import java.util.Map;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@Schema(
        name = "NewTournament",
        description = "A tournament to create. It needs `clock` or `turnSeconds`.",
        examples = "{\"name\": \"Friday cup\", \"format\": \"swiss\", \"turnSeconds\": 60}")
public record TournamentRequest(
        @Schema(maxLength = Fields.MAX_TEXT) @Nullable String name,
        @Nullable TournamentFormat format,

        @Schema(
                description =
                        "For a Swiss. By default, log₂ of the entrants, rounded up, plus one; at most one fewer than the entrants.",
                minimum = "1",
                maximum = "" + MOST_ROUNDS)
        @Nullable
        Integer rounds,

        @Schema(
                description = "2 by default: one after the other, from one opening, and each player starts one.",
                minimum = "1",
                maximum = "2")
        @Nullable
        Integer gamesPerMatch,

        TermsRequest.@Nullable ClockRequest clock,

        @Schema(minimum = "1", maximum = "" + TermsRequest.WEEK) @Nullable
        Integer turnSeconds,

        TermsRequest.@Nullable VariantRequest variant,
        TermsRequest.@Nullable Opening opening,
        @Schema(description = "For apps.") boolean rated,

        @Schema(description = "For apps: where its games count, and what its seeds go by.") @Nullable
        String ladder,

        @Schema(minimum = "1", maximum = "" + TermsRequest.WEEK) @Nullable
        Integer remindSeconds,

        @Schema(description = "For apps: given to each game.", maxLength = Fields.MAX_TEXT) @Nullable
        String label,

        @Schema(description = "For apps: given to each game.", maxProperties = Fields.MAX_ENTRIES)
        Map<String, String> metadata,

        @Schema(description = "Chooses the openings.", minimum = "0") @Nullable
        Integer seed,

        @Schema(
                description = "When it starts by itself, or is cancelled if it has fewer than two entrants.",
                format = "date-time")
        @Nullable
        String startsAt,

        @Schema(
                description = "The rest between rounds, 10 by default.",
                minimum = "0",
                maximum = "" + TermsRequest.WEEK)
        @Nullable
        Integer pauseSeconds,

        @Schema(description = "For apps: entered at once. The body may be 256 KiB.")
        List<EntrantRequest> players) {
    private static final int MOST_ROUNDS = 1023;
    private static final int USUAL_PAUSE = 10;

    @Provider
    static class TournamentReader extends BodyReader<TournamentRequest> {
        TournamentReader() {
            super(TournamentRequest.class, TournamentRequest::read);
        }
    }

    private static TournamentRequest read(Fields fields, Caller caller) {
        TermsRequest terms = TermsRequest.readForTournament(fields);
        fields.refuseUnlessApp("metadata", caller);
        fields.refuseUnlessApp("players", caller);
        return new TournamentRequest(
                fields.text("name"),
                fields.choice("format", TournamentFormat.values()),
                fields.integer("rounds", 1, MOST_ROUNDS),
                fields.integer("gamesPerMatch", 1, 2),
                terms.clock(),
                fields.integer("turnSeconds", 1, TermsRequest.WEEK),
                terms.variant(),
                terms.opening(),
                terms.rated(),
                terms.ladder(),
                terms.remindSeconds(),
                fields.appText("label", caller),
                requireNonNullElse(fields.object("metadata", "{\"message\": \"1234\"}", Fields::asMap), Map.of()),
                fields.integer("seed", 0, Integer.MAX_VALUE),
                fields.text("startsAt"),
                fields.integer("pauseSeconds", 0, TermsRequest.WEEK),
                fields.objects("players", "[{\"player\": \"ann\", \"name\": \"Ann\"}]", EntrantRequest::readNamed));
    }

    NewTournament toNewTournament() {
        TermsRequest terms = new TermsRequest(rated, ladder, variant, clock, null, remindSeconds, opening, false, true);
        Variant board = terms.toVariant();
        Rules rules = terms.addTo(Rules.DEFAULT.withUndo(false).withAdvice(false))
                .withBalanced(opening != TermsRequest.Opening.EMPTY && board.equalsStandard());
        Regulations regulations = new Regulations(
                requireNonNullElse(format, TournamentFormat.SWISS),
                requireNonNullElse(gamesPerMatch, 2),
                requireNonNullElse(pauseSeconds, USUAL_PAUSE),
                seed != null ? seed : Secrets.newSeed(),
                board,
                terms.toClock(turnSeconds, null),
                rules,
                metadata);
        return new NewTournament(
                name,
                label,
                regulations,
                rounds,
                TimeQuery.read("startsAt", startsAt),
                players.stream().map(EntrantRequest::person).toList());
    }
}
