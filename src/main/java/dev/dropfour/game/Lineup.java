package dev.dropfour.game;

import dev.dropfour.rules.Seat;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Who plays and who owns the game. A rematch keeps all of it. */
public record Lineup(
        Side red,
        Side yellow,
        @Nullable String app,
        @Nullable String label,
        @Nullable String inviteHash) {
    public Side side(Seat seat) {
        return seat == Seat.RED ? red : yellow;
    }

    public List<Seat> seats(Predicate<Side> test) {
        return Stream.of(Seat.values()).filter(seat -> test.test(side(seat))).toList();
    }

    public @Nullable Seat openSeat() {
        return red.open() ? Seat.RED : yellow.open() ? Seat.YELLOW : null;
    }

    public boolean hasComputer() {
        return red.computer() != null || yellow.computer() != null;
    }

    public boolean hasTwoPlayers() {
        return red.player() != null && yellow.player() != null;
    }

    /** Whether one caller acts for both people and does not tell them apart. */
    public boolean isOneScreen() {
        return red.isPerson()
                && yellow.isPerson()
                && !hasTwoPlayers()
                && Objects.equals(red.tokenHash(), yellow.tokenHash());
    }

    public Lineup with(Seat seat, Side side) {
        return seat == Seat.RED
                ? new Lineup(side, yellow, app, label, inviteHash)
                : new Lineup(red, side, app, label, inviteHash);
    }
}
