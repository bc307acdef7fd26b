package dev.dropfour.play;

import dev.dropfour.game.Game;
import dev.dropfour.game.Refusal;
import dev.dropfour.game.Refusal.Code;
import dev.dropfour.rules.Seat;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Who is asking: an app, the holder of a token, nobody, or a stranger whose credentials fit nothing. */
public final class Caller {
    public static final Caller NOBODY = new Caller(null, null);
    public static final Caller STRANGER = new Caller(null, null);

    private final @Nullable String app;
    private final @Nullable String token;

    Caller(@Nullable String app, @Nullable String token) {
        this.app = app;
        this.token = token;
    }

    public @Nullable String app() {
        return app;
    }

    public boolean owns(Game game) {
        return app != null && app.equals(game.lineup().app());
    }

    /** Refuses wrong credentials even where none are needed, so that a mistyped key does not pass unnoticed. */
    public void requireRecognised() {
        if (this == STRANGER) {
            throw Refusal.of(
                    Code.UNAUTHORIZED,
                    "The credentials are neither an app key nor a player token. Send 'Authorization: Bearer <token or key>'.");
        }
    }

    public String requireApp() {
        requireCredentials();
        if (app == null) {
            throw Refusal.of(Code.FORBIDDEN, "This needs an app key; a player token will not do.");
        }
        return app;
    }

    void requireCredentials() {
        requireRecognised();
        if (this == NOBODY) {
            throw Refusal.of(Code.UNAUTHORIZED, "This needs credentials. Send 'Authorization: Bearer <token or key>'.");
        }
    }

    /** The seated people for whom this caller may act: at least one, or it is refused. */
    List<Seat> seatsIn(Game game) {
        requireCredentials();
        String hash = token == null ? null : Secrets.hash(token);
        List<Seat> seats = game.lineup()
                .seats(side -> owns(game) ? side.isPerson() : hash != null && hash.equals(side.tokenHash()));
        if (seats.isEmpty()) {
            throw Refusal.of(
                    Code.FORBIDDEN,
                    "This is not your game. Use the token that came with it, or the key that created it.");
        }
        return seats;
    }

    /** Whose idempotency keys this caller's are. An app goes by its name, so its keys outlast a rotation. */
    String keySpace() {
        return app != null ? "app " + app : token != null ? "token " + token : "nobody";
    }
}
