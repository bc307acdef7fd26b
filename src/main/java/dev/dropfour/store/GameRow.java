package dev.dropfour.store;

import static jakarta.persistence.EnumType.STRING;

import dev.dropfour.game.Ending;
import dev.dropfour.game.Game;
import dev.dropfour.game.Lineup;
import dev.dropfour.game.Offers;
import dev.dropfour.game.Progress;
import dev.dropfour.game.Revision;
import dev.dropfour.game.Series;
import dev.dropfour.game.Status;
import dev.dropfour.game.Terms;
import dev.dropfour.rules.Position;
import dev.dropfour.rules.Seat;
import io.quarkus.runtime.annotations.RegisterForReflection;
import jakarta.persistence.Column;
import jakarta.persistence.Embedded;
import jakarta.persistence.Entity;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import jakarta.persistence.Version;
import java.time.Instant;
import org.hibernate.annotations.ColumnTransformer;
import org.hibernate.annotations.EmbeddedColumnNaming;
import org.jspecify.annotations.Nullable;

/**
 * A game as one row. The migration explains the columns, which {@link GameSelect} and {@link GameUpdate} also name. Stored
 * replies hold it as JSON, so field names are a stored format too.
 */
@Entity
@Table(name = "game")
@RegisterForReflection
public class GameRow {
    @Id
    public String id;

    @Version
    public int version;

    public int playVersion;

    @Column(insertable = false)
    public long number;

    public @Nullable String app;

    public @Nullable String label;

    public @Nullable String inviteHash;

    @Embedded
    @EmbeddedColumnNaming("red_%s")
    public SideColumns red;

    @Embedded
    @EmbeddedColumnNaming("yellow_%s")
    public SideColumns yellow;

    @Enumerated(STRING)
    public Seat firstSeat;

    public int setupDiscs;

    public int seed;

    public @Nullable Integer turnSeconds;

    public int seriesGame;

    public int seriesRed;

    public int seriesYellow;

    public int seriesDraws;

    public String moves;
    public int mostDiscs;

    @Enumerated(STRING)
    public Status status;

    @Enumerated(STRING)
    public @Nullable Seat winner;

    @Enumerated(STRING)
    public Ending.@Nullable Reason endReason;

    @Enumerated(STRING)
    public @Nullable Seat undoOffer;

    @Enumerated(STRING)
    public @Nullable Seat drawOffer;

    public @Nullable String rematchId;

    public Instant createdAt;

    public Instant updatedAt;
    public @Nullable Instant deadline;

    /** Writing true stamps the row with the present transaction, which is how {@link ChangeLog} finds it. */
    @Column(name = "changed_in")
    @ColumnTransformer(write = "case when ? then pg_current_xact_id() end", read = "(changed_in is not null)")
    public boolean logged;

    static GameRow of(Game game) {
        GameRow row = new GameRow();
        row.id = game.id();
        row.rematchId = game.rematchId();
        row.status = game.status();
        row.moves = game.moves();
        row.set(game.lineup());
        row.set(game.terms());
        row.set(game.progress());
        row.set(game.revision());
        return row;
    }

    Game toGame() {
        Ending ending = endReason == null ? null : new Ending(endReason, winner);
        return new Game(
                id,
                new Lineup(red.toSide(), yellow.toSide(), app, label, inviteHash),
                new Terms(setupDiscs, seed, turnSeconds, new Series(seriesGame, seriesRed, seriesYellow, seriesDraws)),
                new Progress(Position.after(moves, firstSeat), mostDiscs, new Offers(undoOffer, drawOffer), ending),
                new Revision(version, playVersion, createdAt, updatedAt, deadline),
                rematchId);
    }

    private void set(Lineup lineup) {
        app = lineup.app();
        label = lineup.label();
        inviteHash = lineup.inviteHash();
        red = SideColumns.of(lineup.red());
        yellow = SideColumns.of(lineup.yellow());
        logged = app != null;
    }

    private void set(Terms terms) {
        setupDiscs = terms.setupDiscs();
        seed = terms.seed();
        turnSeconds = terms.turnSeconds();
        seriesGame = terms.series().game();
        seriesRed = terms.series().red();
        seriesYellow = terms.series().yellow();
        seriesDraws = terms.series().draws();
    }

    private void set(Progress progress) {
        Ending ending = progress.ending();
        firstSeat = progress.position().first();
        mostDiscs = progress.mostDiscs();
        undoOffer = progress.offers().undo();
        drawOffer = progress.offers().draw();
        winner = ending == null ? null : ending.winner();
        endReason = ending == null ? null : ending.reason();
    }

    private void set(Revision revision) {
        version = revision.version();
        playVersion = revision.playVersion();
        createdAt = revision.createdAt();
        updatedAt = revision.updatedAt();
        deadline = revision.deadline();
    }
}
