package dev.dropfour.players;

import static java.util.Objects.requireNonNull;

import dev.dropfour.games.storage.GameFilter;
import dev.dropfour.games.storage.TimeSpan;
import dev.dropfour.identity.Account;
import dev.dropfour.identity.Accounts;
import dev.dropfour.identity.Caller;
import dev.dropfour.ratings.Ladders;
import dev.dropfour.scores.Scoreboard;
import jakarta.inject.Singleton;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One player's name, results and ratings, for their app or for themselves. */
@Singleton
public class Profiles {
    /** The name is the one that the player chose or, with none, that of their latest finished game. */
    public record Profile(@Nullable String name, Scoreboard.PlayerRecord results, List<Ladders.Ranked> ratings) {}

    private final Accounts accounts;
    private final Scoreboard scoreboard;
    private final Ladders ladders;

    Profiles(Accounts accounts, Scoreboard scoreboard, Ladders ladders) {
        this.accounts = accounts;
        this.scoreboard = scoreboard;
        this.ladders = ladders;
    }

    /** Of the filter's player. */
    public Profile forApp(Caller caller, GameFilter filter) {
        String app = caller.requireApp();
        return profile(
                caller,
                filter,
                accounts.named(app, requireNonNull(filter.player()))
                        .map(Account::name)
                        .orElse(null));
    }

    public Profile own(Caller caller, GameFilter filter) {
        Account account = caller.requirePlayer().account();
        return profile(caller, filter.ofOwnGames(account.id()), account.name());
    }

    public Profile rename(Caller caller, String name) {
        Account account = caller.requirePlayer().account();
        accounts.rename(account, name);
        return profile(caller, new GameFilter(null, account.id(), null, null, TimeSpan.ALWAYS), name);
    }

    private Profile profile(Caller caller, GameFilter filter, @Nullable String chosenName) {
        Scoreboard.PlayerRecord results = scoreboard.recordOf(caller, filter);
        return new Profile(
                chosenName != null ? chosenName : results.standing().name(),
                results,
                ladders.placesOf(
                        caller.requireAppOrItsPlayer(), results.standing().player()));
    }
}
