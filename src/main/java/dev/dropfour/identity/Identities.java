package dev.dropfour.identity;

import dev.dropfour.db.Database;
import dev.dropfour.db.Sql;
import dev.dropfour.errors.Refusal;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The identities that players sign in by. Whatever changes them runs in a transaction that has locked the account. */
@Singleton
public class Identities implements PersonalData {
    private final Database database;

    Identities(Database database) {
        this.database = database;
    }

    /** The account that has this identity, locked for the caller's transaction. */
    public Optional<Account> holderOf(Identity identity) {
        Sql holder = database.sql(
                        "select " + Accounts.COLUMNS
                                + " from player where number = (select player from identity where hash = :hash) for no key update")
                .with("hash", identity.hash());
        // Again with the lock, since whoever held it may have unlinked the identity.
        return holder.hasRows() ? holder.first(Accounts::read) : Optional.empty();
    }

    public List<String> issuersOf(Account account) {
        return about(account, "select issuer from identity where player = :player order by issuer")
                .list(row -> row.text("issuer"));
    }

    /** {@code token} is the one that the player has sent, unless they are new. */
    public void link(Account account, Identity identity, @Nullable String token) {
        int linked = about(
                        account,
                        "insert into identity values (:hash, :player, :issuer, :token) on conflict (player, issuer) do nothing")
                .with("hash", identity.hash())
                .with("issuer", identity.issuer())
                .with("token", token == null ? null : Secrets.hash(token))
                .execute();
        if (linked == 0) {
            throw Refusal.of(
                    Refusal.Code.ALREADY_LINKED,
                    "This player already has another identity of %s. Sign in with that, or send no token to become a new player."
                            .formatted(identity.issuer()));
        }
        noteWhetherSignedIn(account);
    }

    /** For a revocation of every token but the one with this hash. The identity that this token was signed in by stays. */
    void unlinkByRevoked(Account account, String kept) {
        about(
                        account,
                        "update identity set linked_with = null where player = :player and linked_with <> :kept and hash = (select identity from player_token where hash = :kept)")
                .with("kept", kept)
                .execute();
        if (about(account, "delete from identity where player = :player and linked_with <> :kept")
                        .with("kept", kept)
                        .execute()
                > 0) {
            noteWhetherSignedIn(account);
        }
    }

    public boolean isBanned(Identity identity) {
        return database.sql("select from banned_identity where hash = :hash")
                .with("hash", identity.hash())
                .hasRows();
    }

    public void setBanned(Account account, boolean banned) {
        about(
                        account,
                        banned
                                ? "insert into banned_identity select hash, player from identity where player = :player on conflict (hash) do update set player = excluded.player"
                                : "delete from banned_identity where player = :player")
                .execute();
    }

    @Override
    public List<String> tables() {
        return List.of("identity", "banned_identity");
    }

    private void noteWhetherSignedIn(Account account) {
        about(
                        account,
                        "update player set signed_in = exists (select from identity where player = :player), kept_since = now() where number = :player")
                .execute();
    }

    private Sql about(Account account, String statement) {
        return database.sql(statement).with("player", account.number());
    }
}
