package dev.dropfour.http.request;

import static java.util.Objects.requireNonNullElse;

import dev.dropfour.game.Refusal;
import dev.dropfour.rules.Position;
import dev.dropfour.rules.Seat;
import dev.dropfour.rules.notation.BoardNotation;
import dev.dropfour.rules.notation.FenNotation;
import dev.dropfour.rules.notation.MovesNotation;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a position from a query. */
public final class PositionQuery {
    private PositionQuery() {}

    /** Call it after the route's other parameters have been read. */
    public static Position read(Fields query) {
        String moves = query.raw("moves");
        String board = query.raw("board");
        String fen = query.raw("fen");
        Seat first = requireNonNullElse(query.choice("first", Seat.values()), Seat.RED);
        if (Stream.of(moves, board, fen).filter(Objects::nonNull).count() > 1) {
            throw Refusal.invalid(
                    fen != null ? "fen" : "board", "Give the position by just one of 'moves', 'board' and 'fen'.");
        }
        if (board != null) {
            return BoardNotation.read(board, first);
        }
        return fen != null ? FenNotation.read(fen, first) : fromMoves(query, moves, first);
    }

    public static Position fromMoves(Fields query, @Nullable String moves, Seat first) {
        if (moves == null) {
            // Or a slip such as ?move=44 would be answered for the empty board.
            query.refuseUnknown();
        }
        return MovesNotation.read(requireNonNullElse(moves, ""), first);
    }
}
