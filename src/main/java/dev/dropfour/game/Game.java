package dev.dropfour.game;

import static java.util.Objects.requireNonNull;

import dev.dropfour.engine.computer.Level;
import dev.dropfour.game.Refusal.Code;
import dev.dropfour.rules.Position;
import dev.dropfour.rules.Seat;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One state of a game. The actions here and in {@link Negotiation} and {@link Timekeeping} change the play alone;
 * {@link #asSuccessorOf} then makes one new version of all that they did.
 */
public record Game(
        String id,
        Lineup lineup,
        Terms terms,
        Progress progress,
        Revision revision,
        @Nullable String rematchId) {

    public static Game start(String id, Lineup lineup, Position position, Terms terms, Instant now) {
        return new Game(id, lineup, terms, Progress.from(position), new Revision(1, 1, now, now, null, false), null);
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

    public @Nullable Level computerToMove() {
        Seat turn = turn();
        return turn == null ? null : lineup.side(turn).computer();
    }

    public Game drop(Seat seat, int column) {
        requireActive();
        if (seat != position().turn()) {
            throw refuse(Code.NOT_YOUR_TURN, "It is " + seat.other().word() + "'s turn. Wait for their move.");
        }
        if (!position().canPlay(column)) {
            throw refuse(Code.COLUMN_FULL, "Column " + column + " is full. Choose one of " + legalMoves() + ".");
        }
        return with(progress.at(position().play(column)));
    }

    public Game resign(Seat seat) {
        requireUnfinished();
        Seat open = lineup.openSeat();
        return open == null
                ? end(new Ending(Ending.Reason.RESIGNATION, seat.other()))
                : end(Ending.noWinner(seat == open ? Ending.Reason.DECLINED : Ending.Reason.CANCELLED));
    }

    /** Seats a person in the open seat. */
    public Game join(Side newcomer) {
        Seat seat = lineup.openSeat();
        if (seat == null) {
            throw refuse(Code.SEAT_TAKEN, "Both seats are taken. Follow this game, or create another.");
        }
        requireUnfinished();
        String name =
                newcomer.name() != null ? newcomer.name() : lineup.side(seat).name();
        Side seated = new Side(null, false, name, newcomer.player(), newcomer.tokenHash());
        return new Game(id, lineup.with(seat, seated), terms, progress, revision, rematchId);
    }

    /** Closes this game, cancelling it if it is unfinished and nobody else has a stake in it, and names the next. */
    public Game followedBy(String nextId) {
        if (!isOver() && !lineup.hasComputer() && !lineup.isOneScreen()) {
            throw refuse(
                    Code.GAME_NOT_OVER, "Between two people a rematch waits for the end. Finish the game, or resign.");
        }
        Progress closed = isOver() ? progress : progress.ended(Ending.noWinner(Ending.Reason.CANCELLED));
        return new Game(id, lineup, terms, closed, revision, nextId);
    }

    /** The next game of the series, which {@link #followedBy} has named. */
    public Game rematch(int seed, Instant now) {
        Terms next = new Terms(0, seed, terms.turnSeconds(), series().nextGame());
        return start(
                requireNonNull(rematchId),
                lineup,
                Position.empty(position().first().other()),
                next,
                now);
    }

    /** This game as version 1, with its clock running. */
    public Game asFirstVersion(Instant now) {
        return with(new Revision(1, 1, now, now, Timekeeping.deadline(this, now), false));
    }

    /** This game as the version after {@code before}. Any change but an offer restarts the clock. */
    public Game asSuccessorOf(Game before, Instant now) {
        int version = before.version() + 1;
        boolean onlyOffers = with(progress.with(before.progress.offers())).equals(before);
        return with(
                onlyOffers
                        ? new Revision(
                                version, revision.playVersion(), revision.createdAt(), now, revision.deadline(), false)
                        : new Revision(
                                version, version, revision.createdAt(), now, Timekeeping.deadline(this, now), false));
    }

    public void requireUnfinished() {
        if (isOver()) {
            throw refuse(Code.GAME_OVER, "The game is over. Ask for a rematch, or create another.");
        }
    }

    void requireActive() {
        requireUnfinished();
        if (status() == Status.WAITING) {
            throw refuse(Code.GAME_NOT_STARTED, "A seat is still open. The game starts when someone joins.");
        }
    }

    Refusal refuse(Code code, String detail) {
        return Refusal.conflict(code, this, detail);
    }

    Game end(Ending ending) {
        return with(progress.ended(ending));
    }

    Game with(Progress next) {
        return new Game(id, lineup, terms, next, revision, rematchId);
    }

    private Game with(Revision next) {
        return new Game(id, lineup, terms, progress, next, rematchId);
    }
}
