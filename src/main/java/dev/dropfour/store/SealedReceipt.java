package dev.dropfour.store;

/** A {@link Receipt} as its row holds it. */
@SuppressWarnings("ArrayRecordComponent") // it is only passed to a statement, and never compared
record SealedReceipt(byte[] id, String gameId, byte[] contents) {}
