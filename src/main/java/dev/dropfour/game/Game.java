package dev.dropfour.game;

import static java.util.Objects.requireNonNull;

import dev.dropfour.engine.computer.Level;
import dev.dropfour.engine.computer.Skill;
import dev.dropfour.engine.computer.Strength;
import dev.dropfour.game.RuleViolation.Kind;
import dev.dropfour.rules.Position;
import dev.dropfour.rules.Seat;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One state of a game. The actions here and in {@link Negotiation} and {@link Timekeeping} each give a {@link Transition}. */
public record Game(
        String id,
        Lineup lineup,
        Terms terms,
        Progress progress,
        Revision revision,
        @Nullable String rematchId) {
    public static Transition create(String id, Lineup lineup, Position position, Terms terms) {
        Game game = new Game(id, lineup, terms, Progress.from(position), Revision.NONE, null);
        return Transition.of(null, game, new GameEvent.Created());
    }

    public int version() {
        return revision.version();
    }

    public Position position() {
        return progress.position();
    }

    public String moves() {
        return requireNonNull(position().moves());
    }

    public @Nullable Ending ending() {
        return progress.ending();
    }

    public boolean isOver() {
        return ending() != null;
    }

    public Status status() {
        Ending ending = ending();
        return ending != null ? ending.status() : lineup.openSeat() != null ? Status.WAITING : Status.ACTIVE;
    }

    /** The seat to move, while the game is active. */
    public @Nullable Seat turn() {
        return status() == Status.ACTIVE ? position().turn() : null;
    }

    public List<Integer> legalMoves() {
        return status() == Status.ACTIVE ? position().legalMoves() : List.of();
    }

    /** The score of the series, with this game's result once it has one. */
    public Series series() {
        return terms.series().counting(ending());
    }

    public @Nullable Skill computerToMove() {
        Seat turn = turn();
        Level level = turn == null ? null : lineup.at(turn).computer();
        Integer strength = terms.rules().strength();
        return level != null && strength != null ? new Strength(strength) : level;
    }

    public Transition drop(Seat seat, int column) {
        requireActive();
        if (seat != position().turn()) {
            throw violation(Kind.NOT_YOUR_TURN, "It is " + seat.other().word() + "'s turn. Wait for their move.");
        }
        if (!position().canPlay(column)) {
            throw violation(Kind.COLUMN_FULL, "Column " + column + " is full. Choose one of " + legalMoves() + ".");
        }
        Position next = position().play(column);
        Transition moved = advance(progress.at(next), new GameEvent.Moved(requireNonNull(next.lastMove())));
        Ending ending = Ending.shownBy(next);
        return ending == null ? moved : moved.then(game -> game.end(ending));
    }

    public Transition resign(Seat seat) {
        requireUnfinished();
        Seat open = lineup.openSeat();
        return open == null
                ? end(new Ending(EndReason.RESIGNATION, seat.other()))
                : end(Ending.noWinner(seat == open ? EndReason.DECLINED : EndReason.CANCELLED));
    }

    /** Seats a person in the open seat. */
    public Transition join(Occupant newcomer) {
        Seat seat = lineup.openSeat();
        if (seat == null) {
            throw violation(Kind.SEAT_TAKEN, "Both seats are taken. Follow this game, or create another.");
        }
        requireUnfinished();
        String name =
                newcomer.name() != null ? newcomer.name() : lineup.at(seat).name();
        Lineup full = lineup.with(seat, new Occupant(null, false, name, newcomer.player(), newcomer.tokenHash()));
        return Transition.of(
                this, new Game(id, full, terms, progress, revision, rematchId), new GameEvent.Joined(seat));
    }

    /**
     * Starts the next game of the series, cancelling this one if it is unfinished and nobody else has a stake in it. Gives this
     * game's transition and then the new one's.
     */
    public List<Transition> rematch(String nextId, int seed) {
        if (!isOver() && !lineup.hasComputer() && !lineup.isOneScreen()) {
            throw violation(
                    Kind.GAME_NOT_OVER, "Between two people a rematch waits for the end. Finish the game, or resign.");
        }
        Transition closed = isOver() ? Transition.none(this) : end(Ending.noWinner(EndReason.CANCELLED));
        return List.of(closed.then(game -> game.followedBy(nextId)), next(nextId, seed));
    }

    public void requireUnfinished() {
        if (isOver()) {
            throw violation(Kind.GAME_OVER, "The game is over. Ask for a rematch, or create another.");
        }
    }

    public RuleViolation violation(Kind kind, String detail) {
        return new RuleViolation(kind, this, detail);
    }

    void requireActive() {
        requireUnfinished();
        if (status() == Status.WAITING) {
            throw violation(Kind.GAME_NOT_STARTED, "A seat is still open. The game starts when someone joins.");
        }
    }

    Transition end(Ending ending) {
        return advance(progress.ended(ending), new GameEvent.Ended(ending));
    }

    Transition advance(Progress next, GameEvent event) {
        return Transition.of(this, new Game(id, lineup, terms, next, revision, rematchId), event);
    }

    Game with(Revision next) {
        return new Game(id, lineup, terms, progress, next, rematchId);
    }

    private Transition next(String nextId, int seed) {
        Lineup players = lineup;
        Rules rules = terms.rules();
        if (rules.adaptive()) {
            Seat computer =
                    lineup.seats(occupant -> occupant.computer() != null).get(0);
            Ending ending = ending();
            Strength strength = new Strength(requireNonNull(rules.strength()))
                    .next(computer, ending == null ? null : ending.winner());
            players = lineup.with(computer, lineup.at(computer).playingAt(strength.nearestLevel()));
            rules = rules.with(strength);
        }
        Position empty = Position.empty(position().variant(), position().first().other());
        return create(nextId, players, empty, new Terms(0, seed, terms.clock(), rules, series().nextGame()));
    }

    private Transition followedBy(String nextId) {
        return Transition.of(
                this, new Game(id, lineup, terms, progress, revision, nextId), new GameEvent.Rematched(nextId));
    }
}
