package dev.dropfour.games.storage;

import dev.dropfour.db.BackgroundWork;
import dev.dropfour.db.Database;
import dev.dropfour.identity.PersonalData;
import dev.dropfour.rules.Seat;
import jakarta.inject.Singleton;
import java.util.List;

/** Takes an erased player out of finished games. That is no event, and a player may have very many, so it is done in bulk. */
@Singleton
public class FinishedGames implements PersonalData {
    // It leaves changed_in, by which an app's stream would send the game, and updated_at, which may stand for
    // finished_at.
    // Appending nothing to end_reason keeps the planner to the index of the player's games.
    private static final String SCRUB = """
            update game set %1$s_name = null, %1$s_player = null, %1$s_token_hash = null, %1$s_rating = null,
                %1$s_rating_change = null, %1$s_erased = true, metadata = null, options = coalesce(options, '%2$s'),
                version = version + 1, options_version = version + 1, offer_version = coalesce(offer_version, version)
            where id = any(array(
                select id from game where app = :app and %1$s_player = :player and end_reason || '' is not null
                order by number limit :most for update))
            returning id
            """;

    private final Database database;

    FinishedGames(Database database) {
        this.database = database;
    }

    @Override
    public List<String> tables() {
        return List.of("game");
    }

    /** Does to a batch of the games in which the player had this seat what {@link Game#erase} does, and gives their ids. */
    public List<String> scrub(String app, String player, Seat seat) {
        return database.sql(SCRUB.formatted(seat.word(), OptionsJson.EMPTY))
                .with("app", app)
                .with("player", player)
                .with("most", BackgroundWork.BATCH)
                .list(row -> row.text("id"));
    }
}
