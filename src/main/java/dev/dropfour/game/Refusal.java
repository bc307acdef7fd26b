package dev.dropfour.game;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** Why a request was not carried out. Nothing has changed when one is thrown. */
public final class Refusal extends RuntimeException {
    /** The kinds of refusal. Their names are the API's error codes. */
    public enum Code {
        INVALID_REQUEST,
        INVALID_COLUMN,
        UNAUTHORIZED,
        FORBIDDEN,
        NOT_A_PLAYER,
        GAME_NOT_FOUND,
        COLUMN_FULL,
        NOT_YOUR_TURN,
        GAME_OVER,
        GAME_NOT_STARTED,
        GAME_NOT_OVER,
        STALE_VERSION,
        SEAT_TAKEN,
        NOTHING_TO_UNDO,
        NO_OFFER,
        IDEMPOTENCY_KEY_REUSED,
        RATE_LIMITED,
        BUSY
    }

    private final Code code;
    private final @Nullable String field;
    private final transient @Nullable Game game;

    private final Duration retryAfter;

    private Refusal(Code code, String detail, @Nullable String field, @Nullable Game game) {
        this(code, detail, field, game, Duration.ZERO);
    }

    private Refusal(Code code, String detail, @Nullable String field, @Nullable Game game, Duration retryAfter) {
        super(detail, null, false, false);
        this.code = code;
        this.field = field;
        this.game = game;
        this.retryAfter = retryAfter;
    }

    public static Refusal rateLimited(String detail, Duration retryAfter) {
        return new Refusal(Code.RATE_LIMITED, detail, null, null, retryAfter);
    }

    public static Refusal of(Code code, String detail) {
        return new Refusal(code, detail, null, null);
    }

    /** The request does not fit the present state of this game. */
    public static Refusal conflict(Code code, Game game, String detail) {
        return new Refusal(code, detail, null, game);
    }

    /** A field is wrong in itself. Nested ones are named by their path: {@code red/name}. */
    public static Refusal invalid(String field, String detail) {
        return new Refusal(Code.INVALID_REQUEST, detail, field, null);
    }

    /** How long a repeat is sure to be refused too. */
    public Duration retryAfter() {
        return retryAfter;
    }

    public Code code() {
        return code;
    }

    public String detail() {
        return requireNonNull(getMessage());
    }

    public @Nullable String field() {
        return field;
    }

    public @Nullable Game game() {
        return game;
    }
}
