package dev.dropfour.games.storage;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads games by id. Nearly every request does, so this is plain JDBC: Hibernate builds its statement for many ids anew each time. */
final class GameSelect {
    // The subqueries hide the number of ids and forbid a table scan, so one plan serves a table of any size.
    private static final String SQL = """
            select game.* from unnest((select cast(? as text[]))) as wanted (id),
                lateral (select %s from game where id = wanted.id limit 1) as game
            """.formatted(GameColumn.join(GameColumn.ALL, GameColumn::name));

    private GameSelect() {}

    /** The row with each id, in the order asked for. */
    static List<Optional<GameRow>> run(Connection connection, List<String> ids) throws SQLException {
        Map<String, GameRow> rows = new HashMap<>();
        try (PreparedStatement select = connection.prepareStatement(SQL)) {
            select.setObject(1, ids.toArray(String[]::new));
            try (ResultSet result = select.executeQuery()) {
                while (result.next()) {
                    GameRow row = new GameRow();
                    for (int i = 0; i < GameColumn.ALL.size(); i++) {
                        GameColumn.ALL.get(i).read(result, i + 1, row);
                    }
                    rows.put(row.id, row);
                }
            }
        }
        return ids.stream().map(id -> Optional.ofNullable(rows.get(id))).toList();
    }
}
