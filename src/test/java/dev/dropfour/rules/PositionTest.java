package dev.dropfour.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dropfour.Cases;
import dev.dropfour.rules.notation.FenNotation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PositionTest {
    @Test
    void everyRefereedGameGivesItsResultLegalColumnsWinningCellsAndFen() {
        assertThat(Cases.games()).hasSize(400);
        for (Seat first : Seat.values()) {
            for (Cases.Game game : Cases.games()) {
                Position position = Position.after(game.moves(), first);
                String result = !position.isOver()
                        ? "active"
                        : position.winner() == null ? "draw" : position.winner() == first ? "first" : "second";
                String legal =
                        position.legalMoves().stream().map(String::valueOf).collect(Collectors.joining());
                assertThat(new Cases.Game(
                                position.moves(), result, legal, cells(position), FenNotation.write(position)))
                        .isEqualTo(game);
            }
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "76655454414|44,53,62,71",
                "112244553|11,21,31,41,51",
                "22355451453544|''",
                "5566771|''",
                "1122337|''"
            })
    void linesAreFoundWhereOtherProgramsMissOrInventThem(String moves, String cells) {
        Position position = Position.after(moves, Seat.RED);
        assertThat(cells(position)).isEqualTo(cells);
        assertThat(position.isOver()).isEqualTo(!cells.isEmpty());
    }

    @Test
    void theBoardHas69Lines() {
        List<Long> cells =
                Bitboard.cells(Bitboard.ALL).stream().map(Bitboard::of).toList();
        List<List<Cell>> lines = new ArrayList<>();
        collectLines(cells, 0, 0, lines);

        assertThat(lines).hasSize(69);
        assertThat(lines)
                .filteredOn(line -> line.get(0).row() == line.get(3).row())
                .hasSize(24);
        assertThat(lines)
                .filteredOn(line -> line.get(0).column() == line.get(3).column())
                .hasSize(21);
        assertThat(lines)
                .filteredOn(line -> line.get(0).column() != line.get(3).column()
                        && line.get(0).row() != line.get(3).row())
                .hasSize(24);
        assertThat(lines).filteredOn(line -> line.contains(new Cell(4, 3))).hasSize(13);
        assertThat(lines).filteredOn(line -> line.contains(new Cell(1, 1))).hasSize(3);
    }

    @Test
    void theFirstEightDiscsGiveTheKnownCounts() {
        Map<Position, Long> ways = Map.of(Position.empty(Seat.RED), 1L);
        List<Integer> positions = new ArrayList<>();
        long[] games = new long[9];
        long[] wins = new long[9];
        for (int discs = 1; discs <= 8; discs++) {
            Map<Position, Long> next = new HashMap<>();
            ways.forEach((position, count) -> position.legalMoves()
                    .forEach(column -> next.merge(withoutHistory(position.play(column)), count, Long::sum)));
            for (Map.Entry<Position, Long> reached : next.entrySet()) {
                games[discs] += reached.getValue();
                wins[discs] += reached.getKey().winner() == null ? 0 : reached.getValue();
            }
            positions.add(next.size());
            ways = next;
        }

        assertThat(positions).containsExactly(7, 49, 238, 1_120, 4_263, 16_422, 54_859, 184_275);
        assertThat(games[7]).isEqualTo(823_536);
        assertThat(wins[7]).isEqualTo(13_032);
        assertThat(wins[8]).isEqualTo(44_430);
    }

    @Property(seed = "1", tries = 300)
    void aThreatIsAnEmptyCellThatCompletesALine(@ForAll long seed) {
        Position position = RandomGames.position(seed);
        for (Seat seat : position.isOver() ? List.<Seat>of() : List.of(Seat.values())) {
            assertThat(position.threats(seat))
                    .isEqualTo(Bitboard.cells(Bitboard.ALL & ~position.occupied()).stream()
                            .filter(cell -> Bitboard.hasFour(position.discsOf(seat) | Bitboard.of(cell)))
                            .toList());
        }
    }

    @Test
    void aFullColumnAndAFinishedGameTakeNoDisc() {
        assertThatThrownBy(() -> Position.after("111111", Seat.RED).play(1))
                .isInstanceOf(IllegalArgumentException.class);
        assertThatThrownBy(() -> Position.after("1212121", Seat.RED).play(3))
                .isInstanceOf(IllegalArgumentException.class);
    }

    private static void collectLines(List<Long> cells, int from, long chosen, List<List<Cell>> lines) {
        if (Long.bitCount(chosen) < 4) {
            for (int i = from; i < cells.size(); i++) {
                collectLines(cells, i + 1, chosen | cells.get(i), lines);
            }
        } else if (Bitboard.hasFour(chosen)) {
            lines.add(Bitboard.cells(chosen));
        }
    }

    private static Position withoutHistory(Position position) {
        return Position.of(position.discsOf(Seat.RED), position.discsOf(Seat.YELLOW), position.first());
    }

    private static String cells(Position position) {
        return position.winningCells().stream()
                .map(cell -> "" + cell.column() + cell.row())
                .collect(Collectors.joining(","));
    }
}
