package dev.dropfour.ratings;

import dev.dropfour.db.Database;
import dev.dropfour.identity.PersonalData;
import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.inject.Singleton;
import jakarta.persistence.LockModeType;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

@Singleton
public class RatingRepository implements PanacheRepositoryBase<RatingRow, Long>, PersonalData {
    private static final String OF_PLAYER = "app = ?1 and player = ?2 and ladder = ?3";

    private final Database database;

    RatingRepository(Database database) {
        this.database = database;
    }

    @Override
    public List<String> tables() {
        return List.of("rating");
    }

    @Override
    public void erase(String app, String player) {
        database.panache(() -> delete("app = ?1 and player = ?2", app, player));
    }

    Optional<RatingRow> of(String app, String ladder, String player) {
        return database.panache(() -> find(OF_PLAYER, app, player, ladder).singleResultOptional());
    }

    /** The player's row, a newcomer's if they had none, locked for the caller's transaction. */
    RatingRow locked(String app, String ladder, String player) {
        Supplier<Optional<RatingRow>> lock = () -> database.panache(() -> find(OF_PLAYER, app, player, ladder)
                .withLock(LockModeType.PESSIMISTIC_WRITE)
                .singleResultOptional());
        return lock.get().orElseGet(() -> {
            addNewcomer(app, ladder, player);
            return lock.get().orElseThrow();
        });
    }

    private void addNewcomer(String app, String ladder, String player) {
        database.sql("""
                insert into rating (app, player, ladder, rating, deviation, volatility, games, played_at)
                values (:app, :player, :ladder, :rating, :deviation, :volatility, 0, now()) on conflict do nothing
                """)
                .with("app", app)
                .with("player", player)
                .with("ladder", ladder)
                .with("rating", Glicko.NEWCOMER.rating())
                .with("deviation", Glicko.NEWCOMER.deviation())
                .with("volatility", Glicko.NEWCOMER.volatility())
                .execute();
    }
}
