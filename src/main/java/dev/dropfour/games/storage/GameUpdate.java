package dev.dropfour.games.storage;

import dev.dropfour.game.Transition;
import dev.dropfour.idempotency.EncryptedReply;
import dev.dropfour.idempotency.StoredReplies;
import dev.dropfour.identity.Account;
import java.nio.ByteBuffer;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Replaces games with their next versions, and stores their replies, in one statement. This is plain JDBC, since in Hibernate
 * one lost race would undo a whole batch.
 */
final class GameUpdate {
    /** A game's next version, any reply to store with it, and any player who takes a seat in it. */
    record Next(
            Transition transition,
            GameRow row,
            @Nullable EncryptedReply reply,
            @Nullable Account seated) {
        Next(Transition transition, @Nullable EncryptedReply reply, @Nullable Account seated) {
            this(transition, GameRows.of(transition.game()), reply, seated);
        }
    }

    // The subquery among the arrays hides their length, so that one plan serves any batch. The last condition of "free"
    // is always true. It makes the planner expect one row, and so use the index of games.
    private static final String SQL = """
            with free as (
                select next.* from unnest(%s, (select cast(? as bytea[])), cast(? as bytea[]), cast(? as bigint[]))
                        with ordinality as next (%s, reply_id, reply, seated, place),
                    lateral (select from game where id = next.id and version = next.version - 1
                        for no key update skip locked) as locked
                where (seated is null or exists (select from player where number = seated for key share skip locked))
                    and next.place = next.place + 0),
            kept as (
                insert into receipt (id, game_id, sealed)
                select reply_id, id, reply from free where reply is not null order by reply_id
                %s returning game_id)
            update game set %s, changed_in = %s
            from free where game.id = free.id and (reply is null or free.id in (select game_id from kept))
            returning place
            """.formatted(
                    GameColumn.join(GameColumn.UPDATED, column -> "cast(? as " + column.type() + "[])"),
                    GameColumn.join(GameColumn.UPDATED, GameColumn::name),
                    StoredReplies.UNLESS_TAKEN,
                    GameColumn.join(
                            GameColumn.UPDATED.stream()
                                    .filter(column -> !column.name().equals("id"))
                                    .toList(),
                            column -> column.name() + " = free." + column.name()),
                    ChangeLog.MARK);

    private GameUpdate() {}

    /**
     * Says of each game whether it was stored. It is not if it has changed meanwhile, if its reply's key is taken, if the
     * player to seat is gone, or if the game or that player is locked: all share one commit, which must not wait for any one of them.
     */
    static List<Boolean> run(Connection connection, List<Next> batch) throws SQLException {
        List<Next> distinct = withoutRivals(batch);
        Set<Next> stored = Collections.newSetFromMap(new IdentityHashMap<>());
        try (PreparedStatement update = connection.prepareStatement(SQL)) {
            int parameter = 0;
            for (GameColumn column : GameColumn.UPDATED) {
                update.setObject(++parameter, texts(distinct, next -> column.text(next.row())));
            }
            update.setObject(++parameter, ofReplies(distinct, EncryptedReply::id));
            update.setObject(++parameter, ofReplies(distinct, EncryptedReply::contents));
            update.setObject(
                    ++parameter,
                    texts(
                            distinct,
                            next -> next.seated() == null
                                    ? null
                                    : String.valueOf(next.seated().number())));
            try (ResultSet places = update.executeQuery()) {
                while (places.next()) {
                    stored.add(distinct.get(places.getInt(1) - 1));
                }
            }
        }
        return batch.stream().map(stored::contains).toList();
    }

    /** One statement cannot change a row twice, so of those with the same game or key only the first is tried. */
    private static List<Next> withoutRivals(List<Next> batch) {
        Set<Object> taken = new HashSet<>();
        List<Next> distinct = new ArrayList<>();
        for (Next next : batch) {
            if (taken.add(next.row().id)
                    && (next.reply() == null
                            || taken.add(ByteBuffer.wrap(next.reply().id())))) {
                distinct.add(next);
            }
        }
        return distinct;
    }

    /** Most columns are null in every row. They go as empty arrays, which cost less, and which unnest pads with nulls. */
    private static @Nullable String[] texts(List<Next> batch, Function<Next, @Nullable String> text) {
        @Nullable String[] texts = batch.stream().map(text).toArray(String[]::new);
        return Arrays.stream(texts).allMatch(Objects::isNull) ? new String[0] : texts;
    }

    private static byte[][] ofReplies(List<Next> batch, Function<EncryptedReply, byte[]> part) {
        return batch.stream()
                .map(next -> next.reply() == null ? null : part.apply(next.reply()))
                .toArray(byte[][]::new);
    }
}
