package dev.dropfour.store;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Types;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.postgresql.util.PSQLState;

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
    private static final String SKIPPING = """
            with free as (select id from game where id = ? and version = ? for no key update skip locked),
                 kept as (insert into receipt (id, game_id, sealed)
                          select given.id, free.id, sealed from free, (values (?, ?)) as given (id, sealed) where sealed is not null)
            """ + SET + "where id = (select id from free)";

    /** A game's next version, and any reply to keep with it. */
    record Next(GameRow row, @Nullable SealedReceipt receipt) {}

    private final PreparedStatement statement;
    private int parameter;

    private GameUpdate(PreparedStatement statement) {
        this.statement = statement;
    }

    /** Waits for anyone who is changing the game, and says whether its previous version was still the stored one. */
    static boolean one(Connection connection, GameRow row) throws SQLException {
        try (PreparedStatement update = connection.prepareStatement(WAITING)) {
            new GameUpdate(update).columns(row).previous(row);
            return update.executeUpdate() == 1;
        }
    }

    /**
     * Says of each game whether it was stored. They share one commit, so a locked game is passed over rather than waited for,
     * and all are if a key turns out to be taken.
     */
    static List<Boolean> thoseFree(Connection connection, List<Next> games) throws SQLException {
        try (PreparedStatement update = connection.prepareStatement(SKIPPING)) {
            for (Next next : games) {
                new GameUpdate(update)
                        .previous(next.row())
                        .receipt(next.receipt())
                        .columns(next.row());
                update.addBatch();
            }
            return Arrays.stream(update.executeBatch())
                    .mapToObj(rows -> rows == 1)
                    .toList();
        } catch (SQLException e) {
            if (PSQLState.UNIQUE_VIOLATION.getState().equals(e.getSQLState())) {
                return Collections.nCopies(games.size(), false);
            }
            throw e;
        }
    }

    private GameUpdate previous(GameRow row) throws SQLException {
        text(row.id);
        number(row.version - 1);
        return this;
    }

    private GameUpdate receipt(@Nullable SealedReceipt receipt) throws SQLException {
        statement.setBytes(++parameter, receipt == null ? null : receipt.id());
        statement.setBytes(++parameter, receipt == null ? null : receipt.contents());
        return this;
    }

    private GameUpdate columns(GameRow row) throws SQLException {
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
        return this;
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
