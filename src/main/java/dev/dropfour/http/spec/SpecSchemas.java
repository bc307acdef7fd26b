package dev.dropfour.http.spec;

import static java.util.Objects.requireNonNull;

import dev.dropfour.http.output.JsonStyle;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.microprofile.openapi.models.Components;
import org.eclipse.microprofile.openapi.models.OpenAPI;
import org.eclipse.microprofile.openapi.models.media.Schema;

/** Describes the domain's own types, which replies use as they are and which know nothing of OpenAPI. */
final class SpecSchemas {
    private SpecSchemas() {}

    static void complete(Components components) {
        // Its fields are unwrapped into the requests that have it, so nothing refers to it.
        components.removeSchema("TermsRequest");
        Map<String, Schema> schemas = components.getSchemas();
        schemas.values().stream()
                .filter(schema -> schema.getEnumeration() != null)
                .forEach(schema -> schema.setEnumeration(schema.getEnumeration().stream()
                        .<Object>map(name -> JsonStyle.of(name.toString()))
                        .toList()));
        describe(schemas, "Seat", "One of the two sides.");
        describe(schemas, "Status", "Where a game stands. `waiting` means that a seat is open.");
        describe(
                schemas,
                "CellOrder",
                "`top-down` by default. `columns` runs from left to right, each column from the bottom.");
        describe(schemas, "Difficulty", "How hard a puzzle is.");
        describe(
                schemas,
                "Variant",
                "The board's size and how many in a row win. Absent for the standard 7, 6 and 4.",
                "columns",
                "rows",
                "connect");
        describe(
                schemas,
                "TournamentFormat",
                "`swiss` by default. A `round-robin` takes 64 entrants, and the others 1,024.");
        describe(schemas, "Phase", "Where a tournament stands.");
        describe(schemas, "Ground", "What a report is about.");
        describe(schemas, "Blocked", "A player whom you have blocked.", "handle");
        describe(
                schemas,
                "TimeControl",
                "The time that each person starts with, and what each move adds.",
                "initialSeconds",
                "incrementSeconds");
        describe(schemas, "Level", "How well a computer plays.");
        describe(schemas, "Outcome", "For the seat to move, under perfect play.");
        describe(
                schemas,
                "Verdict",
                "`inaccuracy`: same outcome, worse score. `mistake`: the outcome falls one step. `blunder`: from win to loss.");
        describe(schemas, "Cell", "A place on the board.", "column", "row");
        describe(schemas, "Move", "A disc, and where it landed.", "seat", "column", "row");
        describe(
                schemas,
                "Series",
                "This game's number in its run of rematches, and the score with its result included.",
                "game",
                "red",
                "yellow",
                "draws");
        describe(
                schemas,
                "Threat",
                "An empty cell that would complete a line for the seat.",
                "seat",
                "column",
                "row",
                "playable");
        describe(schemas, "Pair", "Two cells: when the opponent takes one, take the other.", "a", "b");
    }

    /** Puts an enumeration in the parameters that use it. Generated clients name such a type after its operation. */
    static void inline(OpenAPI api, String name) {
        Schema schema = requireNonNull(api.getComponents().getSchemas().get(name), name);
        api.getComponents().removeSchema(name);
        api.getPaths().getPathItems().values().stream()
                .flatMap(item -> item.getOperations().values().stream())
                .flatMap(operation ->
                        Stream.ofNullable(operation.getParameters()).flatMap(List::stream))
                .filter(parameter -> ("#/components/schemas/" + name)
                        .equals(parameter.getSchema().getRef()))
                .forEach(parameter -> parameter.setSchema(schema));
    }

    private static void describe(Map<String, Schema> schemas, String name, String description, String... required) {
        requireNonNull(schemas.get(name), name)
                .description(description)
                .required(required.length == 0 ? null : List.of(required));
    }
}
