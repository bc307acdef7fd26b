package dev.dropfour.games.storage;

import dev.dropfour.idempotency.EncryptedReply;
import dev.dropfour.idempotency.StoredReplies;
import dev.dropfour.identity.Account;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Types;
import org.jspecify.annotations.Nullable;

/** Stores a new game and its reply. As one statement they need no transaction, which made a keyed game cost several moves' time. */
final class GameInsert {
    private static final String SQL = """
            with new_game as (
                select %s from cast(? as bigint) as seated
                where seated is null or exists (select from player where number = seated for key share)),
            given as (select cast(? as bytea) as reply_id, cast(? as bytea) as reply),
            kept as (
                insert into receipt (id, game_id, sealed)
                select reply_id, id, reply from new_game, given where reply is not null
                %s returning game_id)
            insert into game (%s, changed_in)
            select new_game.*, %s
            from new_game, given where reply is null or exists (select from kept)
            """.formatted(
            GameColumn.join(GameColumn.INSERTED, column -> "cast(? as " + column.type() + ") as " + column.name()),
            StoredReplies.UNLESS_TAKEN,
            GameColumn.join(GameColumn.INSERTED, GameColumn::name),
            ChangeLog.MARK);

    private static final String UNIQUE_VIOLATION = "23505";

    private GameInsert() {}

    /** Says false, and stores nothing, if the reply's key is taken, the player to seat is gone, or another game waits in the same queue. */
    static boolean run(Connection connection, GameRow row, @Nullable EncryptedReply reply, @Nullable Account seated)
            throws SQLException {
        try (PreparedStatement insert = connection.prepareStatement(SQL)) {
            int parameter = 0;
            for (GameColumn column : GameColumn.INSERTED) {
                insert.setString(++parameter, column.text(row));
            }
            insert.setObject(++parameter, seated == null ? null : seated.number(), Types.BIGINT);
            insert.setBytes(++parameter, reply == null ? null : reply.id());
            insert.setBytes(++parameter, reply == null ? null : reply.contents());
            return insert.executeUpdate() == 1;
        } catch (SQLException e) {
            if (row.queue != null && UNIQUE_VIOLATION.equals(e.getSQLState())) {
                return false;
            }
            throw e;
        }
    }
}
