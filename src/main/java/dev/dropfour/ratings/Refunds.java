package dev.dropfour.ratings;

import dev.dropfour.db.Database;
import dev.dropfour.db.DatabaseClock;
import dev.dropfour.rules.Seat;
import jakarta.inject.Singleton;
import java.time.Duration;

/** Gives opponents back the rating that a player took from them. */
@Singleton
public class Refunds {
    private static final Duration PERIOD = Duration.ofDays(30);

    private static final String OWED = """
            select id from game
            where app = :app and %s_player = :player and %s_rating_change < 0 and finished_at >= :since and refunded is null
            """;

    /** A statement for each game. It locks the game and then one rating, as a game's end does, so the two cannot deadlock. */
    private static final String PAY = """
            with paid as (
                update game set refunded = true where id = :id and refunded is null
                returning app, %1$s_player as loser, %1$s_rating_change as change, cast(options as json) ->> 'ladder' as ladder)
            update rating set rating = rating - change from paid
            where rating.app = paid.app and player = loser and rating.ladder = paid.ladder
            """;

    private final Database database;
    private final DatabaseClock clock;

    Refunds(Database database, DatabaseClock clock) {
        this.database = database;
        this.clock = clock;
    }

    /** Pays each loss to this player once, however often it is asked. */
    public void payOpponentsOf(String app, String player) {
        for (Seat seat : Seat.values()) {
            database.sql(OWED.formatted(seat.word(), seat.other().word()))
                    .with("app", app)
                    .with("player", player)
                    .with("since", clock.instant().minus(PERIOD))
                    .list(row -> row.text("id"))
                    .forEach(id -> database.sql(PAY.formatted(seat.other().word()))
                            .with("id", id)
                            .execute());
        }
    }
}
