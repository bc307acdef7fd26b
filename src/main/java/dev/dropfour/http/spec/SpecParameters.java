package dev.dropfour.http.spec;

import static org.eclipse.microprofile.openapi.OASFactory.createParameter;
import static org.eclipse.microprofile.openapi.OASFactory.createSchema;

import dev.dropfour.http.reply.Words;
import dev.dropfour.http.request.ListQuery;
import dev.dropfour.render.TextStyle;
import dev.dropfour.render.Theme;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.eclipse.microprofile.openapi.models.media.Schema;
import org.eclipse.microprofile.openapi.models.parameters.Parameter;

/** The query parameters and headers, described once. Operations refer to them by these keys. */
final class SpecParameters {
    static final List<String> POSITION = List.of("moves", "board", "fen", "first");

    private SpecParameters() {}

    static Map<String, Parameter> all() {
        Map<String, Parameter> all = new TreeMap<>();
        Stream.of(
                        query(
                                        "moves",
                                        text(),
                                        "The columns played: `4453`, `4,4,5,3`, `ddec` or `P@d1 P@d2`. Give one of `moves`, `board` and `fen`; none is the empty board.")
                                .example("4453"),
                        query(
                                "board",
                                text(),
                                "42 cells, top row first: `R`, `Y` and `.`, or `1`, `2` and `0`. Rows may be separated by `/`."),
                        query("fen", text(), "Fairy-Stockfish's `cfour` FEN. White is whoever moved first."),
                        query("first", named("Seat"), "Who moved first. Red by default."),
                        query("pos", text(), "The columns played, as digits.").example("44"),
                        query("level", named("Level"), "Gives that computer's choice in place of the best column."),
                        query("seed", number(0, Integer.MAX_VALUE), "With `level`: makes the choice repeatable."),
                        query("line", createSchema().addType(Schema.SchemaType.BOOLEAN), "Adds `bestLine`."),
                        query(
                                "timeLimitMs",
                                number(1, 10_000),
                                "How long to search, queueing included: 2000 by default, 5000 for a review, 10000 for `/solve`."),
                        query(
                                "theme",
                                oneOf(Theme.values()),
                                "`classic` by default. In `yellow-blue` the first mover is yellow; `colorblind` adds shapes."),
                        query("style", oneOf(TextStyle.values()), "`emoji` by default; `words` suits alt text."),
                        query("wait", number(0, 30), "With `after`: how many seconds to wait, 30 by default."),
                        query("version", number(1, Integer.MAX_VALUE), "The version you last saw."),
                        query("seat", named("Seat"), "The acting seat."),
                        query(
                                "label",
                                text(),
                                "Only games with this label, or one below it: `guild:1` takes in `guild:1/channel:42`."),
                        query("player", text(), "Only games with this player."),
                        query("status", named("Status"), "Only games with this status."),
                        query(
                                "limit",
                                number(1, ListQuery.MAX_LIMIT).defaultValue(ListQuery.USUAL_LIMIT),
                                "How many to give."),
                        query("cursor", text(), "The `nextCursor` of the page before."))
                .forEach(parameter -> all.put(parameter.getName(), parameter));
        all.put("actingPlayer", query("player", text(), "For apps: who is acting."));
        all.put("afterVersion", query("after", number(0, Integer.MAX_VALUE), "Waits until the version is above this."));
        all.put(
                "afterEvent",
                query("after", text(), "Resumes after this event id, for clients that cannot set headers."));
        all.put("lastEventId", header("Last-Event-ID", "The id of the last event you received."));
        all.put(
                "idempotencyKey",
                header(
                        "Idempotency-Key",
                        "For 24 hours, a repeat with this key gets the first reply and changes nothing. Use a fresh UUID."));
        return all;
    }

    private static Parameter query(String name, Schema schema, String description) {
        return createParameter()
                .name(name)
                .in(Parameter.In.QUERY)
                .description(description)
                .schema(schema);
    }

    private static Parameter header(String name, String description) {
        return query(name, text(), description).in(Parameter.In.HEADER);
    }

    static Schema text() {
        return createSchema().addType(Schema.SchemaType.STRING);
    }

    static Schema named(String name) {
        return createSchema().ref(name);
    }

    private static Schema number(int least, int most) {
        Schema schema = createSchema()
                .addType(Schema.SchemaType.INTEGER)
                .format("int32")
                .minimum(BigDecimal.valueOf(least));
        return most == Integer.MAX_VALUE ? schema : schema.maximum(BigDecimal.valueOf(most));
    }

    private static Schema oneOf(Enum<?>[] constants) {
        return text().enumeration(
                        Arrays.stream(constants).<Object>map(Words::of).toList());
    }
}
