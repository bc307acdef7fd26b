package dev.dropfour.engine.computer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dropfour.engine.coach.Boards;
import dev.dropfour.engine.solver.Deadline;
import dev.dropfour.rules.Position;
import dev.dropfour.rules.Seat;
import dev.dropfour.tools.match.Pairing;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class WholeGamesTest {
    private final Computer computer = new Computer(Boards.SOLVER);

    private List<Position> match(Level first, Level second, int games) {
        return IntStream.range(0, games)
                .mapToObj(seed -> new Pairing(first, second).play(computer, seed))
                .toList();
    }

    @ParameterizedTest
    @CsvSource({"MEDIUM, EASY, 1000, 990", "HARD, MEDIUM, 100, 85"})
    void aLevelBeatsTheOneBelowFromEitherSide(Level stronger, Level weaker, int games, int wins) {
        assertThat(match(stronger, weaker, games))
                .filteredOn(game -> game.winner() == Seat.RED)
                .hasSizeGreaterThanOrEqualTo(wins);
        assertThat(match(weaker, stronger, games))
                .filteredOn(game -> game.winner() == Seat.YELLOW)
                .hasSizeGreaterThanOrEqualTo(wins);
    }

    @ParameterizedTest
    @EnumSource
    void perfectMovingFirstAlwaysWins(Level opponent) {
        assertThat(match(Level.PERFECT, opponent, 5)).allMatch(game -> game.winner() == Seat.RED);
    }

    /** A change here changes every seeded game, those in progress during an upgrade included. */
    @ParameterizedTest
    @CsvSource({
        "EASY, 41247522665574252256747",
        "MEDIUM, 4463574455666545564623333237711177711122",
        "HARD, 4444456655755543321777177211323"
    })
    void aSeedGivesTheSameGameInEveryProcess(Level level, String moves) {
        assertThat(new Pairing(level, level).play(computer, 7).moves()).isEqualTo(moves);
    }

    @Test
    void gamesPlayedAtOnceAreThoseThatArePlayedAlone() {
        Pairing pairing = new Pairing(Level.HARD, Level.MEDIUM);

        assertThat(IntStream.range(0, 20)
                        .parallel()
                        .mapToObj(seed -> pairing.play(computer, seed))
                        .toList())
                .isEqualTo(match(Level.HARD, Level.MEDIUM, 20));
    }

    @ParameterizedTest
    @EnumSource(names = {"EASY", "MEDIUM", "HARD"})
    void aMemorisedLineMeetsDifferentReplies(Level level) {
        assertThat(IntStream.range(0, 20)
                        .mapToObj(seed -> against(level, seed, 4, 4, 3))
                        .distinct())
                .hasSizeGreaterThan(1);
    }

    private Position against(Level level, int seed, int... line) {
        Position position = Position.empty(Seat.RED);
        for (int column : line) {
            position = position.play(column);
            position = position.play(
                    computer.choose(level, position, seed, Deadline.never()).orElseThrow());
        }
        return position;
    }
}
