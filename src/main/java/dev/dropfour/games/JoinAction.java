package dev.dropfour.games;

import dev.dropfour.errors.Refusal;
import dev.dropfour.game.Game;
import dev.dropfour.game.Lineup;
import dev.dropfour.game.Occupant;
import dev.dropfour.game.Transition;
import dev.dropfour.identity.Caller;
import dev.dropfour.identity.Secrets;
import dev.dropfour.rules.Seat;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Takes the open seat: with the invite or, in an app's game, as one of its players. */
public final class JoinAction implements Action {
    private final Caller caller;
    private final @Nullable String invite;
    private final Occupant newcomer;

    /** An app is not given it. It still tells the newcomer's seat from the other, so that the two are not one screen. */
    private final String token = Secrets.newToken();

    public JoinAction(Caller caller, @Nullable String invite, Occupant newcomer) {
        this.caller = caller;
        this.invite = invite;
        this.newcomer = newcomer;
    }

    @Override
    public Caller caller() {
        return caller;
    }

    @Override
    public void authorise(Game game) {
        if (caller instanceof Caller.App) {
            caller.seatsIn(game);
            requirePlayerMayJoin(game.lineup(), newcomer.player());
            return;
        }
        caller.requireRecognised();
        if (invite == null) {
            caller.requireCredentials();
        }
        if (invite == null || !Secrets.hash(invite).equals(game.lineup().inviteHash())) {
            throw Refusal.of(
                    Refusal.Code.FORBIDDEN,
                    "That is not this game's invite. Send the 'invite' that its maker was given.");
        }
    }

    @Override
    public List<Transition> apply(Game game) {
        return List.of(game.join(newcomer.heldBy(Secrets.hash(token))));
    }

    @Override
    public IssuedSecrets issued() {
        return caller instanceof Caller.App ? IssuedSecrets.NONE : new IssuedSecrets(token, null);
    }

    private static void requirePlayerMayJoin(Lineup lineup, @Nullable String player) {
        if (player == null) {
            throw Refusal.invalid("player", "'player' is missing. An app names the player who joins.");
        }
        Seat open = lineup.openSeat();
        if (open == null) {
            return;
        }
        if (player.equals(lineup.at(open.other()).player())) {
            throw Refusal.of(Refusal.Code.FORBIDDEN, "One player cannot hold both seats. Someone else has to join.");
        }
        String challenged = lineup.at(open).player();
        if (challenged != null && !challenged.equals(player)) {
            throw Refusal.of(
                    Refusal.Code.FORBIDDEN, "This game is a challenge to another player, who alone can take the seat.");
        }
    }
}
