package dev.dropfour.identity;

import static java.util.Objects.requireNonNullElse;

import dev.dropfour.db.Database;
import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.inject.Singleton;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The players who have been given a token. */
@Singleton
public class Accounts implements PanacheRepositoryBase<AccountRow, Long> {
    private final Database database;

    Accounts(Database database) {
        this.database = database;
    }

    public Optional<Account> named(String app, String id) {
        return database.panache(() -> find("app = ?1 and player = ?2", app, id).singleResultOptional())
                .map(AccountRow::toAccount);
    }

    /** Makes the account unless it exists, gives it the name if there is one, and locks it for the caller's transaction. */
    public Account open(String app, String id, @Nullable String name) {
        Object[] row = database.<Object[]>select(
                        """
                with opened as (
                    insert into player (app, id, name) values (:app, :id, nullif(:name, ''))
                    on conflict (app, id) do update set name = coalesce(excluded.name, player.name) returning number, name)
                select * from opened
                """, Map.of("app", app, "id", id, "name", requireNonNullElse(name, "")))
                .get(0);
        return new Account((Long) row[0], app, id, (String) row[1]);
    }

    public void rename(Account account, String name) {
        database.panache(() -> update("name = ?1 where number = ?2", name, account.number()));
    }

    /** Refuses a player who has been erased meanwhile, and keeps any other from being erased before the caller's transaction ends. */
    public void hold(Account account) {
        if (database.select(
                        "select number from player where number = :number for key share",
                        Map.of("number", account.number()))
                .isEmpty()) {
            throw Caller.unrecognised();
        }
    }

    /** Deletes the account with its tokens. */
    public void erase(String app, String id) {
        database.panache(() -> delete("app = ?1 and player = ?2", app, id));
    }
}
