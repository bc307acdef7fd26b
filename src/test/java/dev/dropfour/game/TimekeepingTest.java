package dev.dropfour.game;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dropfour.rules.Position;
import dev.dropfour.rules.Seat;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TimekeepingTest {
    private static final Instant START = Instant.parse("2026-01-01T12:00:00.250Z");
    private static final Instant DEADLINE = Instant.parse("2026-01-01T12:01:01Z");
    private static final Duration IDLE = Duration.ofDays(30);
    private static final Ending ABANDONED = new Ending(Ending.Reason.TIMEOUT, null);

    @Test
    void theDeadlineIsTheNextWholeSecondAndCountsFromThatInstant() {
        Game game = game("", 60, Side.ANYONE);
        assertThat(game.revision().deadline()).isEqualTo(DEADLINE);
        assertThat(Timekeeping.lapse(game, DEADLINE.minusNanos(1), IDLE)).isEqualTo(game);
        assertThat(Timekeeping.lapse(game, DEADLINE, IDLE).isOver()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "4", "4453"})
    void onlyAPersonWhoHasMovedLosesOnTime(String setup) {
        Game untouched = game(setup, 60, Side.ANYONE);
        Seat opener = untouched.turn();
        Game opened = untouched.drop(opener, 1);
        Game answered = opened.drop(opener.other(), 1);

        assertThat(lapsed(untouched)).isEqualTo(ABANDONED);
        assertThat(lapsed(opened)).isEqualTo(ABANDONED);
        assertThat(lapsed(answered)).isEqualTo(new Ending(Ending.Reason.TIMEOUT, opener.other()));
    }

    @Test
    void aMoveThatWasTakenBackStillCountsAsHavingMoved() {
        Game undone = Negotiation.undoLastDisc(game("", 60, Side.ANYONE).drop(Seat.RED, 4));
        assertThat(lapsed(undone).winner()).isEqualTo(Seat.YELLOW);
    }

    @Test
    void aPendingMovePutsTheTimeOutOffByTheGraceAndNoLonger() {
        Game game = game("", 60, Side.ANYONE);
        Game pending = new Game(
                game.id(),
                game.lineup(),
                game.terms(),
                game.progress(),
                new Revision(1, 1, START, START, DEADLINE, true),
                null);
        Instant end = DEADLINE.plus(Timekeeping.GRACE);

        assertThat(Timekeeping.lapse(pending, end.minusNanos(1), IDLE).isOver()).isFalse();
        assertThat(Timekeeping.lapse(pending, end, IDLE).isOver()).isTrue();
    }

    @Test
    void aSeatStillOpenAbandonsTheGame() {
        assertThat(lapsed(game("44", 60, new Side(null, true, null, null, null))))
                .isEqualTo(ABANDONED);
    }

    @Test
    void aMoveAnUndoAndAJoinRestartTheClockButAnOfferDoesNot() {
        Instant later = START.plusSeconds(10);
        Game game = game("", 60, Side.ANYONE);
        Game moved = game.drop(Seat.RED, 4).asSuccessorOf(game, START);
        Game waiting = game("", 60, new Side(null, true, null, null, null));

        assertThat(List.of(
                        game.drop(Seat.RED, 4).asSuccessorOf(game, later),
                        Negotiation.undoLastDisc(moved).asSuccessorOf(moved, later),
                        waiting.join(Side.ANYONE).asSuccessorOf(waiting, later)))
                .allSatisfy(next -> assertThat(next.revision().deadline()).isEqualTo(DEADLINE.plusSeconds(10)));
        assertThat(Negotiation.offer(game, Offer.DRAW, Seat.RED)
                        .asSuccessorOf(game, later)
                        .revision())
                .isEqualTo(new Revision(2, 1, START, later, DEADLINE, false));
    }

    @Test
    void anUntouchedGameIsAbandonedAndCountsInNoScore() {
        Game game = game("", null, Side.ANYONE).drop(Seat.RED, 4);
        Game idle = Timekeeping.lapse(game, START.plus(IDLE), IDLE);

        assertThat(Timekeeping.lapse(game, START.plus(IDLE).minusSeconds(1), IDLE))
                .isEqualTo(game);
        assertThat(idle.ending().reason()).isEqualTo(Ending.Reason.IDLE);
        assertThat(idle.series()).isEqualTo(Series.NEW);
    }

    private static Ending lapsed(Game game) {
        return Timekeeping.lapse(game, DEADLINE, IDLE).ending();
    }

    private static Game game(String setup, Integer turnSeconds, Side yellow) {
        return Game.start(
                        "id",
                        new Lineup(Side.ANYONE, yellow, null, null, null),
                        Position.after(setup, Seat.RED),
                        new Terms(setup.length(), 0, turnSeconds, Series.NEW),
                        START)
                .asFirstVersion(START);
    }
}
