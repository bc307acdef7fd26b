package dev.dropfour.play;

/**
 * A request's idempotency key, with what was asked under it.
 *
 * @param request the path and the body, in a form that is the same for a repeat
 */
public record Once(Caller caller, String key, String request) {
    String secret() {
        return caller.keySpace() + "\n" + key;
    }

    /** Leaves the key out: with no credentials it is a secret. */
    @Override
    public String toString() {
        return "Once";
    }
}
