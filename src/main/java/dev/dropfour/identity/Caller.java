package dev.dropfour.identity;

import dev.dropfour.errors.Refusal;
import dev.dropfour.game.Game;
import dev.dropfour.rules.Seat;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Who is asking, as far as their credentials say. */
public sealed interface Caller {
    /** The holder of an app key. */
    record App(String name) implements Caller {
        @Override
        public String client() {
            return "app " + name;
        }
    }

    /** The holder of something shaped like a seat token. Only a game can tell whether it fits. */
    record SeatHolder(String token, String tokenHash, String client) implements Caller {
        @Override
        public String toString() {
            return "SeatHolder at " + client;
        }
    }

    record Anonymous(String client) implements Caller {}

    /** Someone whose credentials are neither a key nor a token. */
    record Unrecognised(String client) implements Caller {}

    /** Whom limits count against: an app by its name, anyone else by their address. */
    String client();

    default @Nullable String app() {
        return this instanceof App app ? app.name() : null;
    }

    default boolean owns(Game game) {
        return this instanceof App app && app.name().equals(game.lineup().app());
    }

    /** Refuses wrong credentials even where none are needed, so that a mistyped key does not pass unnoticed. */
    default void requireRecognised() {
        if (this instanceof Unrecognised) {
            throw Refusal.of(
                    Refusal.Code.UNAUTHORIZED,
                    "The credentials are neither an app key nor a player token. Send 'Authorization: Bearer <token or key>'.");
        }
    }

    default void requireCredentials() {
        requireRecognised();
        if (this instanceof Anonymous) {
            throw Refusal.of(
                    Refusal.Code.UNAUTHORIZED, "This needs credentials. Send 'Authorization: Bearer <token or key>'.");
        }
    }

    default String requireApp() {
        requireCredentials();
        if (this instanceof App app) {
            return app.name();
        }
        throw Refusal.of(Refusal.Code.FORBIDDEN, "This needs an app key; a player token will not do.");
    }

    /** The seated people for whom this caller may act: at least one, or it is refused. */
    default List<Seat> seatsIn(Game game) {
        requireCredentials();
        String hash = this instanceof SeatHolder holder ? holder.tokenHash() : null;
        List<Seat> seats = game.lineup()
                .seats(occupant ->
                        owns(game) ? occupant.isPerson() : hash != null && hash.equals(occupant.tokenHash()));
        if (seats.isEmpty()) {
            throw Refusal.of(
                    Refusal.Code.FORBIDDEN,
                    "This is not your game. Use the token that came with it, or the key that created it.");
        }
        return seats;
    }
}
