package dev.dropfour.store;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.datatype.jsr310.JavaTimeModule;
import dev.dropfour.computer.Level;
import dev.dropfour.game.Ending;
import dev.dropfour.game.Status;
import dev.dropfour.rules.Seat;
import io.quarkus.runtime.annotations.RegisterForReflection;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Keeps each keyed success for 24 hours, sealed, since a reply may hold a token or an invite. */
@Singleton
public class ReceiptStore {
    static final String EXPIRED = "receipt.created_at < now() - interval '24 hours'";

    private static final String SELECT = """
            select (select sealed from receipt where id = wanted.id and not %s)
            from unnest((select cast(? as bytea[]))) with ordinality as wanted (id, place) order by place
            """.formatted(EXPIRED);

    /** The stored format inside the seal. */
    @RegisterForReflection(targets = {Contents.class, Seat.class, Status.class, Level.class, Ending.Reason.class})
    record Contents(
            String request,
            GameRow game,
            @Nullable String token,
            @Nullable String invite) {}

    private final ObjectMapper json = JsonMapper.builder()
            .addModule(new JavaTimeModule())
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .build();
    private final Database database;
    private final Shuttle<byte[], Optional<byte[]>> reads;

    ReceiptStore(Database database) {
        this.database = database;
        reads = new Shuttle<>("receipt-reads", ids -> database.jdbc(connection -> select(connection, ids)));
    }

    public Optional<Receipt> find(String secret) {
        Seal seal = new Seal(secret);
        return reads.ask(seal.id()).join().map(bytes -> read(secret, seal.open(bytes)));
    }

    SealedReceipt seal(Receipt receipt) {
        Seal seal = new Seal(receipt.secret());
        return new SealedReceipt(seal.id(), receipt.game().id(), seal.close(write(receipt)));
    }

    /** Waits for any transaction that is storing the same key. Says false if the key is taken or the game is gone. */
    boolean keep(SealedReceipt receipt) {
        return database.call(session -> session.createNativeMutationQuery("""
                        insert into receipt (id, game_id, sealed) select :id, id, :sealed from game where id = :game for key share
                        on conflict (id) do update set game_id = excluded.game_id, sealed = excluded.sealed, created_at = now()
                        where\s""" + EXPIRED)
                        .setParameter("id", receipt.id())
                        .setParameter("game", receipt.gameId())
                        .setParameter("sealed", receipt.contents())
                        .executeUpdate())
                == 1;
    }

    private static List<Optional<byte[]>> select(Connection connection, List<byte[]> ids) throws SQLException {
        try (PreparedStatement select = connection.prepareStatement(SELECT)) {
            select.setObject(1, ids.toArray(byte[][]::new));
            List<Optional<byte[]>> found = new ArrayList<>();
            try (ResultSet result = select.executeQuery()) {
                while (result.next()) {
                    found.add(Optional.ofNullable(result.getBytes(1)));
                }
            }
            return found;
        }
    }

    private byte[] write(Receipt receipt) {
        try {
            return json.writeValueAsBytes(
                    new Contents(receipt.request(), GameRow.of(receipt.game()), receipt.token(), receipt.invite()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Receipt read(String secret, byte[] bytes) {
        try {
            Contents contents = json.readValue(bytes, Contents.class);
            return new Receipt(
                    secret, contents.request(), contents.game().toGame(), contents.token(), contents.invite());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
