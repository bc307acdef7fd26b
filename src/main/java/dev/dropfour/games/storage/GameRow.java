package dev.dropfour.games.storage;

import dev.dropfour.engine.computer.Level;
import dev.dropfour.game.BySeat;
import dev.dropfour.game.Clock;
import dev.dropfour.game.Ending;
import dev.dropfour.game.Game;
import dev.dropfour.game.Lineup;
import dev.dropfour.game.Occupant;
import dev.dropfour.game.Offers;
import dev.dropfour.game.Progress;
import dev.dropfour.game.Revision;
import dev.dropfour.game.Series;
import dev.dropfour.game.Terms;
import dev.dropfour.rules.Position;
import dev.dropfour.rules.Seat;
import io.quarkus.runtime.annotations.RegisterForReflection;
import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A game as one row. These fields are the one list of its columns, for Hibernate and for {@link GameColumn}; the migrations
 * explain them. Enumerations are text here, so that a row that makes no sense fails alone, in {@link #toGame}.
 */
@Entity
@Table(name = "game")
@RegisterForReflection
public class GameRow {
    @Id
    String id;

    int version;

    @Column(insertable = false, updatable = false)
    long number;

    @Column(updatable = false)
    @Nullable
    String app;

    @Column(updatable = false)
    @Nullable
    String label;

    @Column(updatable = false)
    @Nullable
    String inviteHash;

    @Column(updatable = false)
    @Nullable
    String redComputer;

    @Column(updatable = false)
    @Nullable
    String yellowComputer;

    @Column(updatable = false)
    String firstSeat;

    @Column(updatable = false)
    int setupDiscs;

    @Column(updatable = false)
    int seed;

    @Column(updatable = false)
    @Nullable
    Integer turnSeconds;

    @Column(updatable = false)
    @Nullable
    String options;

    @Column(updatable = false)
    int seriesGame;

    @Column(updatable = false)
    int seriesRed;

    @Column(updatable = false)
    int seriesYellow;

    @Column(updatable = false)
    int seriesDraws;

    @Column(updatable = false)
    Instant createdAt;

    boolean redOpen;

    @Nullable
    String redName;

    @Nullable
    String redPlayer;

    @Nullable
    String redTokenHash;

    boolean yellowOpen;

    @Nullable
    String yellowName;

    @Nullable
    String yellowPlayer;

    @Nullable
    String yellowTokenHash;

    String moves;
    int mostDiscs;
    String status;

    @Nullable
    String winner;

    @Nullable
    String endReason;

    @Nullable
    String undoOffer;

    @Nullable
    String drawOffer;

    @Nullable
    String rematchId;

    int playVersion;

    @Nullable
    Integer optionsVersion;

    Instant updatedAt;

    @Nullable
    Instant deadline;

    @Column(insertable = false, updatable = false)
    @Nullable
    Integer pendingVersion;

    static GameRow of(Game game) {
        GameRow row = new GameRow();
        row.id = game.id();
        row.rematchId = game.rematchId();
        row.status = game.status().name();
        row.moves = game.moves();
        row.set(game.lineup());
        row.set(game.terms());
        row.set(game.progress());
        row.set(game.revision());
        return row;
    }

    Game toGame() {

        return new Game(id, lineup(), terms(), progress(), revision(), rematchId);
    }

    private Lineup lineup() {
        return new Lineup(
                new BySeat<>(
                        new Occupant(
                                EnumText.read(Level::valueOf, redComputer), redOpen, redName, redPlayer, redTokenHash),
                        new Occupant(
                                EnumText.read(Level::valueOf, yellowComputer),
                                yellowOpen,
                                yellowName,
                                yellowPlayer,
                                yellowTokenHash)),
                app,
                label,
                inviteHash);
    }

    private void set(Lineup lineup) {
        app = lineup.app();

        label = lineup.label();
        inviteHash = lineup.inviteHash();
        Occupant red = lineup.at(Seat.RED);
        redComputer = EnumText.of(red.computer());
        redOpen = red.open();
        redName = red.name();
        redPlayer = red.player();
        redTokenHash = red.tokenHash();
        Occupant yellow = lineup.at(Seat.YELLOW);
        yellowComputer = EnumText.of(yellow.computer());
        yellowOpen = yellow.open();
        yellowName = yellow.name();
        yellowPlayer = yellow.player();
        yellowTokenHash = yellow.tokenHash();
    }

    private Terms terms() {
        return new Terms(
                setupDiscs,
                seed,
                new Clock(turnSeconds),
                RulesJson.read(options),
                new Series(seriesGame, seriesRed, seriesYellow, seriesDraws));
    }

    private void set(Terms terms) {
        setupDiscs = terms.setupDiscs();
        seed = terms.seed();
        turnSeconds = terms.clock().turnSeconds();
        options = RulesJson.write(terms.rules());
        seriesGame = terms.series().game();
        seriesRed = terms.series().red();
        seriesYellow = terms.series().yellow();
        seriesDraws = terms.series().draws();
    }

    private Progress progress() {
        return new Progress(
                Position.after(moves, Seat.valueOf(firstSeat)),
                mostDiscs,
                new Offers(EnumText.read(Seat::valueOf, undoOffer), EnumText.read(Seat::valueOf, drawOffer)),
                EnumText.ending(endReason, winner));
    }

    private void set(Progress progress) {
        Ending ending = progress.ending();
        firstSeat = progress.position().first().name();
        mostDiscs = progress.mostDiscs();
        undoOffer = EnumText.of(progress.offers().undo());
        drawOffer = EnumText.of(progress.offers().draw());
        winner = ending == null ? null : EnumText.of(ending.winner());
        endReason = ending == null ? null : ending.reason().name();
    }

    private Revision revision() {
        return new Revision(
                version, playVersion, createdAt, updatedAt, deadline, Objects.equals(pendingVersion, version));
    }

    private void set(Revision revision) {
        version = revision.version();
        optionsVersion = options == null ? null : version;
        playVersion = revision.playVersion();
        createdAt = revision.createdAt();
        updatedAt = revision.updatedAt();
        deadline = revision.deadline();
    }
}
