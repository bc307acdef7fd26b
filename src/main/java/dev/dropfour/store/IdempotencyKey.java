package dev.dropfour.store;

/**
 * A request's idempotency key, with what was asked under it.
 *
 * @param secret the caller and their key; never stored, and without it the stored reply cannot be read
 * @param request the path and the body, in a form that is the same for a repeat
 */
public record IdempotencyKey(String secret, String request) {
    @Override
    public String toString() {
        return "IdempotencyKey";
    }
}
