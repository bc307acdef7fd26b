package dev.dropfour.play;

import dev.dropfour.game.Game;
import dev.dropfour.game.Lineup;
import dev.dropfour.game.Negotiation;
import dev.dropfour.game.Offer;
import dev.dropfour.game.Refusal;
import dev.dropfour.game.Refusal.Code;
import dev.dropfour.game.Side;
import dev.dropfour.identity.Caller;
import dev.dropfour.identity.Secrets;
import dev.dropfour.rules.Seat;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The actions, each as who may do it and what it does. {@link Referee} does the rest. */
public final class Actions {
    private Actions() {}

    public static Action move(Actor actor, int column) {
        return new OnBoard(bySeat(actor, (game, seat) -> game.drop(seat, column)), true);
    }

    public static Action resign(Actor actor) {
        return bySeat(actor, Game::resign);
    }

    public static Action offer(Actor actor, Offer offer) {
        Action action = bySeat(
                actor,
                (game, seat) -> offer == Offer.UNDO && actor.actsForBoth(game)
                        ? Negotiation.undoLastDisc(game)
                        : Negotiation.offer(game, offer, seat));
        return offer == Offer.UNDO ? new OnBoard(action, false) : action;
    }

    public static Action accept(Actor actor, Offer offer) {
        return bySeat(actor, (game, seat) -> Negotiation.accept(game, offer, seat));
    }

    public static Action dismiss(Actor actor, Offer offer) {
        return bySeat(actor, (game, seat) -> Negotiation.dismiss(game, offer));
    }

    public static Action rematch(Actor actor) {
        return new Rematch(actor);
    }

    /** Takes the open seat: with the invite or, in an app's game, as one of its players. */
    public static Action join(Caller caller, @Nullable String invite, Side newcomer) {
        return game -> {
            if (caller.app() != null) {
                caller.seatsIn(game);
                requireWelcome(game.lineup(), newcomer.player());
                // A token that nobody is given, so that the two seats do not count as one screen.
                return () -> new Result(game.join(newcomer.heldBy(Secrets.hash(Secrets.newToken()))), null, null);
            }
            caller.requireRecognised();
            if (invite == null) {
                caller.requireCredentials();
            }
            if (invite == null || !Secrets.hash(invite).equals(game.lineup().inviteHash())) {
                throw Refusal.of(
                        Code.FORBIDDEN, "That is not this game's invite. Send the 'invite' that its maker was given.");
            }
            String token = Secrets.newToken();
            return () -> new Result(game.join(newcomer.heldBy(Secrets.hash(token))), token, null);
        };
    }

    private static void requireWelcome(Lineup lineup, @Nullable String player) {
        if (player == null) {
            throw Refusal.invalid("player", "'player' is missing. An app names the player who joins.");
        }
        Seat open = lineup.openSeat();
        if (open == null) {
            return;
        }
        if (player.equals(lineup.side(open.other()).player())) {
            throw Refusal.of(Code.FORBIDDEN, "One player cannot hold both seats. Someone else has to join.");
        }
        String challenged = lineup.side(open).player();
        if (challenged != null && !challenged.equals(player)) {
            throw Refusal.of(
                    Code.FORBIDDEN, "This game is a challenge to another player, who alone can take the seat.");
        }
    }

    private static Action bySeat(Actor actor, BiFunction<Game, Seat, Game> act) {
        return game -> {
            Seat seat = actor.seatIn(game);
            return () -> new Result(act.apply(game, seat), null, null);
        };
    }

    private record OnBoard(Action action, boolean ignoresOffers) implements Action {
        @Override
        public Supplier<Result> permit(Game game) {
            return action.permit(game);
        }

        @Override
        public int oldestFreshVersion(Game game) {
            return ignoresOffers ? game.revision().playVersion() : game.version();
        }

        @Override
        public boolean isForThisBoard() {
            return true;
        }
    }

    /** Names the next game, if that has not been done. It is answered with that game. */
    record Rematch(Actor actor) implements Action {
        @Override
        public Supplier<Result> permit(Game game) {
            actor.requirePartIn(game);
            return () -> new Result(game.rematchId() != null ? game : game.followedBy(Secrets.newId()), null, null);
        }
    }
}
