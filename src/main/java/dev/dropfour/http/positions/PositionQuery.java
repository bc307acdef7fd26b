package dev.dropfour.http.positions;

import static java.util.Objects.requireNonNullElse;

import dev.dropfour.errors.Refusal;
import dev.dropfour.http.input.Call;
import dev.dropfour.rules.Position;
import dev.dropfour.rules.Seat;
import dev.dropfour.rules.notation.BoardNotation;
import dev.dropfour.rules.notation.FenNotation;
import dev.dropfour.rules.notation.MovesNotation;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** A position in a query. */
public record PositionQuery(
        @RestQuery
        @Parameter(
                description =
                        "The columns played: `4453`, `4,4,5,3`, `ddec` or `P@d1 P@d2`. Give one of `moves`, `board` and `fen`; none is the empty board.",
                example = "4453",
                allowEmptyValue = true)
        @Nullable
        String moves,

        @RestQuery
        @Parameter(
                description =
                        "42 cells, top row first: `R`, `Y` and `.`, or `1`, `2` and `0`. Rows may be separated by `/`.",
                allowEmptyValue = true)
        @Nullable
        String board,

        @RestQuery
        @Parameter(description = "Fairy-Stockfish's `cfour` FEN. White is whoever moved first.", allowEmptyValue = true)
        @Nullable
        String fen,

        @RestQuery @Parameter(description = "Who moved first. Red by default.") @Nullable
        Seat first) {

    public Position position(Call call) {
        Seat starter = requireNonNullElse(first, Seat.RED);
        List<String> given =
                Stream.of("moves", "board", "fen").filter(call::hasParameter).toList();
        if (given.size() > 1) {
            throw Refusal.invalid(
                    given.get(given.size() - 1), "Give the position by just one of 'moves', 'board' and 'fen'.");
        }
        if (given.contains("board")) {
            return BoardNotation.read(requireNonNullElse(board, ""), starter);
        }
        if (given.contains("fen")) {
            return FenNotation.read(requireNonNullElse(fen, ""), starter);
        }
        if (given.isEmpty()) {
            // Or a slip such as ?move=44 would be answered for the empty board.
            call.refuseUnknownParameters();
        }
        return MovesNotation.read(requireNonNullElse(moves, ""), starter);
    }
}
