package dev.dropfour.http.positions;

import dev.dropfour.http.output.JsonStyle;
import dev.dropfour.rules.Position;
import dev.dropfour.rules.Seat;
import dev.dropfour.rules.Variant;
import dev.dropfour.rules.notation.CellOrder;
import dev.dropfour.rules.notation.PositionReader;
import java.util.Map;
import java.util.Objects;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** How a position is to be read. These come last among a route's parameters, since they were added later. */
public record PositionOptions(
        @RestQuery @Parameter(description = "Who is to move, instead of `first`.", allowEmptyValue = true) @Nullable
        Seat turn,

        @RestQuery
        @Parameter(description = BASE, allowEmptyValue = true)
        @Schema(minimum = "0", maximum = "1")
        @Nullable
        Integer base,

        @RestQuery @Parameter(description = "How `board` runs.", allowEmptyValue = true) @Nullable
        CellOrder order,

        @RestQuery @Parameter(description = COLUMNS, allowEmptyValue = true) @Nullable
        Integer columns,

        @RestQuery @Parameter(description = ROWS, allowEmptyValue = true) @Nullable
        Integer rows,

        @RestQuery @Parameter(description = CONNECT, allowEmptyValue = true) @Nullable
        Integer connect) {
    public static final String BASE = "0 if the digits in the moves count from 0. Replies still count from 1.";
    public static final String COLUMNS = "The board's width, 4 to 9. 7 by default.";
    public static final String ROWS = "The board's height, 4 to 9. 6 by default.";
    public static final String CONNECT = "How many in a row win: 3 to 6, and at most the longer side. 4 by default.";

    Variant variant() {
        return Variant.of(columns, rows, connect);
    }

    /** Reads the position from its texts by notation, of which there may be one or none. */
    public Position read(Map<String, String> texts, @Nullable Seat first) {
        return PositionReader.read(name -> switch (name) {
            case "first" -> first == null ? null : first.word();
            case "turn" -> turn == null ? null : turn.word();
            case "order" -> order == null ? null : JsonStyle.of(order);
            case "base" -> Objects.toString(base, null);
            case "columns" -> Objects.toString(columns, null);
            case "rows" -> Objects.toString(rows, null);
            case "connect" -> Objects.toString(connect, null);
            default -> texts.get(name);
        });
    }
}
