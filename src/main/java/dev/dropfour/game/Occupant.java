package dev.dropfour.game;

import dev.dropfour.engine.computer.Level;
import org.jspecify.annotations.Nullable;

/**
 * Who is in a seat: a person, a computer, or nobody yet.
 *
 * @param player an app's own id for the person; on an open seat, the one who is challenged
 * @param tokenHash the hash of the token that acts for this seat. In an app's game only a person who joined has one
 */
public record Occupant(
        @Nullable Level computer,
        boolean open,
        @Nullable String name,
        @Nullable String player,
        @Nullable String tokenHash) {
    public static final Occupant ANYONE = new Occupant(null, false, null, null, null);

    Occupant playingAt(Level level) {
        return new Occupant(level, open, name, player, tokenHash);
    }

    public boolean isPerson() {
        return computer == null && !open;
    }

    /** This person, acting by that token. */
    public Occupant heldBy(String hash) {
        return new Occupant(computer, open, name, player, hash);
    }
}
