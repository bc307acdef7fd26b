package dev.dropfour.identity;

import java.util.List;

/** What one feature keeps about players. Erasure finds every bean of this kind, so it needs no list of them. */
public interface PersonalData {
    /** The tables that hold it. {@code PersonalDataTest} fails for a table that nobody accounts for. */
    List<String> tables();

    /** Erases what is kept under the player's id, once they have left their games. All features share one transaction. */
    default void erase(String app, String player) {}

    /** Erases the copies of these games, in the transaction that takes a player out of them. */
    default void eraseCopiesOf(List<String> gameIds) {}
}
