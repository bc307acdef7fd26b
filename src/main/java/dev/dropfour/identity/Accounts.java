package dev.dropfour.identity;

import dev.dropfour.db.Database;
import dev.dropfour.db.Row;
import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The players who have been given a token. */
@Singleton
public class Accounts implements PanacheRepositoryBase<AccountRow, Long>, PersonalData {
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
        return database.sql("""
                insert into player (app, id, name) values (:app, :id, :name)
                on conflict (app, id) do update set name = coalesce(excluded.name, player.name) returning *
                """)
                .with("app", app)
                .with("id", id)
                .with("name", name)
                .one(Accounts::read);
    }

    static Account read(Row row) {
        return new Account(row.bigint("number"), row.text("app"), row.text("id"), row.textOrNull("name"));
    }

    public void rename(Account account, String name) {
        database.panache(() -> update("name = ?1 where number = ?2", name, account.number()));
    }

    /** Refuses a player who has been erased meanwhile, and keeps any other from being erased before the caller's transaction ends. */
    public void hold(Account account) {
        if (!database.sql("select from player where number = :number for key share")
                .with("number", account.number())
                .hasRows()) {
            throw Caller.unrecognised();
        }
    }

    @Override
    public List<String> tables() {
        return List.of("player", "player_token");
    }

    @Override
    public void erase(String app, String id) {
        database.panache(() -> delete("app = ?1 and player = ?2", app, id));
    }
}
