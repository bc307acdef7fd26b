package dev.dropfour.games;

import static java.util.Objects.requireNonNull;

import dev.dropfour.errors.Refusal;
import dev.dropfour.game.BySeat;
import dev.dropfour.game.Clock;
import dev.dropfour.game.Game;
import dev.dropfour.game.Lineup;
import dev.dropfour.game.Occupant;
import dev.dropfour.game.Rules;
import dev.dropfour.game.Series;
import dev.dropfour.game.Terms;
import dev.dropfour.game.Transition;
import dev.dropfour.identity.Caller;
import dev.dropfour.identity.Secrets;
import dev.dropfour.rules.InvalidPosition;
import dev.dropfour.rules.Position;
import dev.dropfour.rules.Seat;
import dev.dropfour.rules.notation.MovesNotation;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * What a caller asks for in a new game.
 *
 * @param first who starts; with none, the seed decides
 * @param moves a move list that leaves the game unfinished, kept as plain digits
 */
public record NewGame(
        BySeat<Occupant> occupants,
        @Nullable Seat first,
        String moves,
        @Nullable Integer seed,
        Clock clock,
        Rules rules,
        @Nullable String label) {

    public NewGame {
        if (occupants.where(Occupant::isPerson).isEmpty()) {
            throw Refusal.invalid(
                    "red",
                    "Neither 'red' nor 'yellow' is a seated person. Make one of them neither a computer nor open.");
        }
        if (occupants.red().player() != null
                && occupants.red().player().equals(occupants.yellow().player())) {
            throw Refusal.invalid("yellow/player", "One player cannot hold both seats. Give 'yellow' another player.");
        }
        Position start = MovesNotation.read(moves, Seat.RED);
        if (start.isOver()) {
            throw new InvalidPosition(
                    "Move " + start.discs() + " ends the game, and a starting position must be unfinished.");
        }
        moves = requireNonNull(start.moves());
    }

    /** An app needs none. Anyone else gets a token, and an invite for an open seat. */
    IssuedSecrets secretsFor(Caller caller) {
        return caller instanceof Caller.App
                ? IssuedSecrets.NONE
                : new IssuedSecrets(
                        Secrets.newToken(), occupants.where(Occupant::open).isEmpty() ? null : Secrets.newId());
    }

    Transition create(Caller caller, IssuedSecrets issued) {
        String token = issued.token();
        String invite = issued.invite();
        Lineup lineup = new Lineup(
                occupants.map(occupant ->
                        token != null && occupant.isPerson() ? occupant.heldBy(Secrets.hash(token)) : occupant),
                caller.app(),
                label,
                invite == null ? null : Secrets.hash(invite));
        int chosenSeed = seed != null ? seed : Secrets.newSeed();
        Seat starter = first != null ? first : new SplittableRandom(chosenSeed).nextBoolean() ? Seat.RED : Seat.YELLOW;
        Terms terms = new Terms(moves.length(), chosenSeed, clock, rules, Series.NEW);
        return Game.create(Secrets.newId(), lineup, Position.after(moves, starter), terms);
    }
}
