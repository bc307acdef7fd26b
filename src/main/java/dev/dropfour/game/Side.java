package dev.dropfour.game;

import dev.dropfour.engine.computer.Level;
import org.jspecify.annotations.Nullable;

/**
 * Who is in a seat: a person, a computer, or nobody yet.
 *
 * @param player an app's own id for the person; on an open seat, the one who is challenged
 * @param tokenHash the hash of the token that acts for this seat, in a game that no app owns
 */
public record Side(
        @Nullable Level computer,
        boolean open,
        @Nullable String name,
        @Nullable String player,
        @Nullable String tokenHash) {
    public static final Side ANYONE = new Side(null, false, null, null, null);

    public boolean isPerson() {
        return computer == null && !open;
    }

    /** This side with a person in it who acts by that token. */
    public Side heldBy(String hash) {
        return new Side(computer, open, name, player, hash);
    }
}
