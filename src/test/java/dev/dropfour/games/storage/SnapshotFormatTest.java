package dev.dropfour.games.storage;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dropfour.game.BySeat;
import dev.dropfour.game.Clock;
import dev.dropfour.game.EndReason;
import dev.dropfour.game.Ending;
import dev.dropfour.game.Game;
import dev.dropfour.game.Occupant;
import dev.dropfour.game.Offers;
import dev.dropfour.game.Rules;
import dev.dropfour.game.SampleGames;
import dev.dropfour.game.SeatRating;
import dev.dropfour.game.TimeLeft;
import dev.dropfour.rules.Seat;
import java.time.Instant;
import java.util.HexFormat;
import org.junit.jupiter.api.Test;

class SnapshotFormatTest {
    private static final Instant TIME = Instant.ofEpochMilli(0x019b_0000_0000L);

    private static GameSnapshot full(GameSnapshot.Details details) {
        return new GameSnapshot(
                "id",
                7,
                6,
                TIME,
                TIME.plusMillis(1),
                "44",
                3,
                new Offers(Seat.RED, null),
                new Ending(EndReason.IDLE, Seat.RED),
                "r",
                new GameSnapshot.OpenSeat(Seat.RED, "é", null),
                "t",
                "i",
                details);
    }

    /** Stored replies are a stored format: these bytes must be read so for ever. */
    private static final String FULL_IN_VERSION_2 =
            "02 0002 6964 00000007 00000006 0000019b00000000 0000019b00000001 0002 3434 03"
                    + " 0003 524544 0000 0004 49444c45 0003 524544 0001 72 0003 524544 0002 c3a9 0000 0001 74 0001 69";

    @Test
    void version2IsReadAsItWasWritten() {
        assertThat(SnapshotFormat.read(bytes(FULL_IN_VERSION_2))).isEqualTo(full(null));
    }

    @Test
    void version3IsReadAndWrittenAsItWas() {
        GameSnapshot snapshot = full(new GameSnapshot.Details(
                Seat.YELLOW,
                TIME,
                new TimeLeft(new BySeat<>(1L, 2L), TIME),
                new SeatRating(1500, -1),
                new SeatRating(1, null)));
        byte[] stored = bytes(
                "03" + FULL_IN_VERSION_2.substring(2)
                        + " 00 0000019b00000000 01 0000000000000001 0000000000000002 0000019b00000000 01 000005dc 01 ffffffff 01 00000001 00");

        assertThat(SnapshotFormat.read(stored)).isEqualTo(snapshot);
        assertThat(SnapshotFormat.write(snapshot)).isEqualTo(stored);
    }

    @Test
    void aMovesReplyIsSmallHoweverLongTheNames() {
        Occupant named = Occupant.person("🔴".repeat(255), "p".repeat(255));
        Game game = SampleGames.create(
                        "8Qf3kZp1VbN7xT2mLr9WcA", named, "355175742251453333716", Clock.perTurn(60), Rules.DEFAULT)
                .versioned(TIME)
                .game();

        byte[] stored = SnapshotFormat.write(GameSnapshot.of(game, null, null));

        assertThat(stored.length).isLessThan(110);
        assertThat(SnapshotFormat.read(stored).restore(game)).isEqualTo(game);
    }

    private static byte[] bytes(String hex) {
        return HexFormat.of().parseHex(hex.replace(" ", ""));
    }
}
