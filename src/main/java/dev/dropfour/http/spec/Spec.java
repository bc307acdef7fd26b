package dev.dropfour.http.spec;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.microprofile.openapi.OASFactory;
import org.eclipse.microprofile.openapi.models.OpenAPI;
import org.eclipse.microprofile.openapi.models.security.SecurityScheme;

/** The head of the OpenAPI document, and the words that several resources share. */
public final class Spec {
    public static final String GAMES = "Games";
    public static final String PLAY = "Play";
    public static final String ADVICE = "Advice";
    public static final String POSITIONS = "Positions";
    public static final String PUZZLES = "Puzzles";
    public static final String PLAYERS = "Players";
    public static final String TOURNAMENTS = "Tournaments";
    public static final String APPS = "Apps";
    public static final String HINT =
            "It wins soonest or loses latest; among equals it blocks a threat, then prefers the middle.";

    public static final String BEARER = "bearer";

    // The shared problem responses, for an operation's @APIResponse to refer to.
    public static final String FORBIDDEN = "Problem403";
    public static final String NOT_FOUND = "Problem404";
    public static final String CONFLICT = "Problem409";

    private Spec() {}

    static void introduce(OpenAPI api) {
        api.info(OASFactory.createInfo()
                .title("Dropfour")
                .version("1")
                .license(OASFactory.createLicense()
                        .name("Apache-2.0")
                        .url("https://www.apache.org/licenses/LICENSE-2.0"))
                .description("""
                        Connect Four for apps, bots and mobile front ends, with a perfect solver.

                        Columns count from 1 at the left, and rows from 1 at the bottom. The standard board has 7 and 6. An absent value is left out, never null.
                        Every error is `application/problem+json` with a stable `code`.
                        """));
        api.servers(List.of(OASFactory.createServer().url("/").description("The service that serves this document")));
        api.tags(Stream.of(
                        Map.entry(GAMES, "Create, read, follow and delete games."),
                        Map.entry(PLAY, "Change a game. Each of these answers with the game."),
                        Map.entry(ADVICE, "Hints, analysis and review from the solver."),
                        Map.entry(POSITIONS, "Boards with no game and no database."),
                        Map.entry(PUZZLES, "Proven wins to find, and a player's record in them."),
                        Map.entry(
                                PLAYERS,
                                "People who outlive a game: signing in, records, opponents, quick match and ratings."),
                        Map.entry(TOURNAMENTS, "Swiss, round robin and knockout events that run by themselves."),
                        Map.entry(APPS, "Lists, scores, players, events and webhooks across an app's games."))
                .map(tag -> OASFactory.createTag().name(tag.getKey()).description(tag.getValue()))
                .toList());
        api.getComponents()
                .addSecurityScheme(
                        BEARER,
                        OASFactory.createSecurityScheme()
                                .type(SecurityScheme.Type.HTTP)
                                .scheme("bearer")
                                .description("A seat token, a player token or an app key."));
    }
}
