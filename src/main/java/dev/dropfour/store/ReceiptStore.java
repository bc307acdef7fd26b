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
import java.util.Optional;
import org.hibernate.StatelessSession;
import org.jspecify.annotations.Nullable;

/** Keeps each keyed success for 24 hours, sealed, since a reply may hold a token or an invite. */
@Singleton
public class ReceiptStore {
    static final String EXPIRED = "receipt.created_at < now() - interval '24 hours'";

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

    ReceiptStore(Database database) {
        this.database = database;
    }

    public Optional<Receipt> find(String secret) {
        Seal seal = new Seal(secret);
        return database.call(session -> session.createNativeQuery(
                                "select sealed from receipt where id = :id and not " + EXPIRED, byte[].class)
                        .setParameter("id", seal.id())
                        .uniqueResultOptional())
                .map(bytes -> read(secret, seal.open(bytes)));
    }

    /** Waits for any transaction that is storing the same key. Says false if the key is taken or the game is gone. */
    boolean keep(StatelessSession session, Receipt receipt) {
        Seal seal = new Seal(receipt.secret());
        return session.createNativeMutationQuery("""
                        insert into receipt (id, game_id, sealed) select :id, id, :sealed from game where id = :game for key share
                        on conflict (id) do update set game_id = excluded.game_id, sealed = excluded.sealed, created_at = now()
                        where\s""" + EXPIRED)
                        .setParameter("id", seal.id())
                        .setParameter("game", receipt.game().id())
                        .setParameter("sealed", seal.close(write(receipt)))
                        .executeUpdate()
                == 1;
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
