package dev.dropfour.idempotency;

/** What is found under a key that has been used. */
public sealed interface StoredReply {
    /** The bytes that the route wrote. */
    @SuppressWarnings("ArrayRecordComponent") // it is only decoded, and never compared
    record Kept(byte[] contents) implements StoredReply {}

    /** The request was carried out, but its reply went when a player of this game was erased. */
    record Emptied(String gameId) implements StoredReply {}
}
