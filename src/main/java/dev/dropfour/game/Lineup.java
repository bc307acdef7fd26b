package dev.dropfour.game;

import dev.dropfour.rules.Seat;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Who plays and who owns the game. A rematch keeps all of it. */
public record Lineup(
        BySeat<Occupant> occupants,
        @Nullable String app,
        @Nullable String label,
        @Nullable String inviteHash) {
    public Occupant at(Seat seat) {
        return occupants.at(seat);
    }

    public List<Seat> seats(Predicate<Occupant> test) {
        return occupants.where(test);
    }

    public @Nullable Seat openSeat() {
        return occupants.red().open() ? Seat.RED : occupants.yellow().open() ? Seat.YELLOW : null;
    }

    public boolean hasComputer() {
        return occupants.red().computer() != null || occupants.yellow().computer() != null;
    }

    public boolean hasTwoPlayers() {
        return occupants.red().player() != null && occupants.yellow().player() != null;
    }

    /** Whether one caller acts for both people and does not tell them apart. */
    public boolean isOneScreen() {
        Occupant red = occupants.red();
        Occupant yellow = occupants.yellow();
        return red.isPerson()
                && yellow.isPerson()
                && !hasTwoPlayers()
                && Objects.equals(red.tokenHash(), yellow.tokenHash());
    }

    public Lineup with(Seat seat, Occupant occupant) {
        return new Lineup(occupants.with(seat, occupant), app, label, inviteHash);
    }
}
