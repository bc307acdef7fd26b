package dev.dropfour.store;

import dev.dropfour.game.Game;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Types;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Replaces games with their next versions. This is plain JDBC, since in Hibernate one lost race would undo a whole batch. */
final class GameUpdate {
    private static final String SET = """
            update game set version = version + 1, play_version = ?,
                red_open = ?, red_name = ?, red_player = ?, red_token_hash = ?,
                yellow_open = ?, yellow_name = ?, yellow_player = ?, yellow_token_hash = ?,
                moves = ?, most_discs = ?, status = ?, winner = ?, end_reason = ?, undo_offer = ?, draw_offer = ?, rematch_id = ?,
                updated_at = ?, deadline = ?, changed_in = case when app is not null then pg_current_xact_id() end
            """;
    private static final String WAITING = SET + "where id = ? and version = ?";
    private static final String SKIPPING =
            SET + "where id = (select id from game where id = ? and version = ? for no key update skip locked)";

    private final PreparedStatement statement;
    private int parameter;

    private GameUpdate(PreparedStatement statement) {
        this.statement = statement;
    }

    /** Waits for anyone who is changing the game, and says whether its previous version was still the stored one. */
    static boolean one(Connection connection, Game game) throws SQLException {
        try (PreparedStatement update = connection.prepareStatement(WAITING)) {
            new GameUpdate(update).bind(GameRow.of(game));
            return update.executeUpdate() == 1;
        }
    }

    /** Says of each game whether it was stored. They share one commit, so a locked game is passed over rather than waited for. */
    static List<Boolean> thoseFree(Connection connection, List<Game> games) throws SQLException {
        try (PreparedStatement update = connection.prepareStatement(SKIPPING)) {
            for (Game game : games) {
                new GameUpdate(update).bind(GameRow.of(game));
                update.addBatch();
            }
            return Arrays.stream(update.executeBatch())
                    .mapToObj(rows -> rows == 1)
                    .toList();
        }
    }

    private void bind(GameRow row) throws SQLException {
        number(row.playVersion);
        side(row.red);
        side(row.yellow);
        text(row.moves);
        number(row.mostDiscs);
        constant(row.status);
        constant(row.winner);
        constant(row.endReason);
        constant(row.undoOffer);
        constant(row.drawOffer);
        text(row.rematchId);
        time(row.updatedAt);
        time(row.deadline);
        text(row.id);
        number(row.version - 1);
    }

    private void side(SideColumns side) throws SQLException {
        statement.setBoolean(++parameter, side.open);
        text(side.name);
        text(side.player);
        text(side.tokenHash);
    }

    private void text(@Nullable String text) throws SQLException {
        statement.setString(++parameter, text);
    }

    private void number(int number) throws SQLException {
        statement.setInt(++parameter, number);
    }

    private void constant(@Nullable Enum<?> constant) throws SQLException {
        text(constant == null ? null : constant.name());
    }

    private void time(@Nullable Instant time) throws SQLException {
        statement.setObject(
                ++parameter, time == null ? null : time.atOffset(ZoneOffset.UTC), Types.TIMESTAMP_WITH_TIMEZONE);
    }
}
