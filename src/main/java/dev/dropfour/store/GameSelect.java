package dev.dropfour.store;

import static java.util.Objects.requireNonNull;

import dev.dropfour.computer.Level;
import dev.dropfour.game.Ending;
import dev.dropfour.game.Game;
import dev.dropfour.rules.Seat;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads games by id. Nearly every request does, so this is plain JDBC: Hibernate builds its statement for many ids anew each time. */
final class GameSelect {
    // The subqueries hide the number of ids and forbid a table scan, so one plan serves a table of any size.
    private static final String SQL = """
            select game.* from unnest((select cast(? as text[]))) as wanted (id),
                lateral (select id, version, play_version, app, label, invite_hash,
                             red_computer, red_open, red_name, red_player, red_token_hash,
                             yellow_computer, yellow_open, yellow_name, yellow_player, yellow_token_hash,
                             first_seat, setup_discs, seed, turn_seconds, series_game, series_red, series_yellow, series_draws,
                             moves, most_discs, winner, end_reason, undo_offer, draw_offer, rematch_id,
                             created_at, updated_at, deadline
                         from game where id = wanted.id limit 1) as game
            """;

    private final ResultSet result;
    private int column;

    private GameSelect(ResultSet result) {
        this.result = result;
    }

    /** The game with each id, in the order asked for. */
    static List<Optional<Game>> run(Connection connection, List<String> ids) throws SQLException {
        Map<String, Game> games = new HashMap<>();
        try (PreparedStatement select = connection.prepareStatement(SQL)) {
            select.setObject(1, ids.toArray(String[]::new));
            try (ResultSet result = select.executeQuery()) {
                while (result.next()) {
                    Game game = new GameSelect(result).row().toGame();
                    games.put(game.id(), game);
                }
            }
        }
        return ids.stream().map(id -> Optional.ofNullable(games.get(id))).toList();
    }

    private GameRow row() throws SQLException {
        GameRow row = new GameRow();
        row.id = requireNonNull(text());
        row.version = number();
        row.playVersion = number();
        row.app = text();
        row.label = text();
        row.inviteHash = text();
        row.red = side();
        row.yellow = side();
        row.firstSeat = requireNonNull(constant(Seat::valueOf));
        row.setupDiscs = number();
        row.seed = number();
        row.turnSeconds = result.getObject(++column, Integer.class);
        row.seriesGame = number();
        row.seriesRed = number();
        row.seriesYellow = number();
        row.seriesDraws = number();
        row.moves = requireNonNull(text());
        row.mostDiscs = number();
        row.winner = constant(Seat::valueOf);
        row.endReason = constant(Ending.Reason::valueOf);
        row.undoOffer = constant(Seat::valueOf);
        row.drawOffer = constant(Seat::valueOf);
        row.rematchId = text();
        row.createdAt = requireNonNull(time());
        row.updatedAt = requireNonNull(time());
        row.deadline = time();
        return row;
    }

    private SideColumns side() throws SQLException {
        SideColumns side = new SideColumns();
        side.computer = constant(Level::valueOf);
        side.open = result.getBoolean(++column);
        side.name = text();
        side.player = text();
        side.tokenHash = text();
        return side;
    }

    private @Nullable String text() throws SQLException {
        return result.getString(++column);
    }

    private int number() throws SQLException {
        return result.getInt(++column);
    }

    private <E> @Nullable E constant(Function<String, E> named) throws SQLException {
        String name = text();
        return name == null ? null : named.apply(name);
    }

    private @Nullable Instant time() throws SQLException {
        OffsetDateTime time = result.getObject(++column, OffsetDateTime.class);
        return time == null ? null : time.toInstant();
    }
}
