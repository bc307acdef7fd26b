package dev.dropfour.games.storage;

import static java.util.Objects.requireNonNullElse;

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
import dev.dropfour.game.SeatRating;
import dev.dropfour.game.Series;
import dev.dropfour.game.Terms;
import dev.dropfour.game.TimeLeft;
import dev.dropfour.games.storage.OptionsJson.StoredOptions;
import dev.dropfour.rules.Position;
import dev.dropfour.rules.Seat;
import dev.dropfour.rules.Variant;

/** Turns a game into its row, and back. */
final class GameRows {
    private GameRows() {}

    static GameRow of(Game game) {
        GameRow row = new GameRow();
        row.id = game.id();
        row.rematchId = game.rematchId();
        row.status = game.status().name();
        row.moves = game.moves();
        write(game.lineup(), row);
        write(game.terms(), row);
        write(game.progress(), row);
        write(game.revision(), row);
        row.options = OptionsJson.write(StoredOptions.of(game));
        if (row.options == null
                && (row.metadata != null
                        || row.offerVersion != null
                        || game.lineup().hasErasedSeat())) {
            row.options = OptionsJson.EMPTY;
        }
        row.optionsVersion = row.options == null ? null : row.version;
        return row;
    }

    static Game toGame(GameRow row) {
        StoredOptions options = OptionsJson.read(row.options);
        return new Game(
                row.id,
                lineup(row),
                terms(row, options),
                progress(row, options.variant()),
                revision(row),
                row.rematchId);
    }

    private static Lineup lineup(GameRow row) {
        Occupant red = new Occupant(
                EnumText.read(Level::valueOf, row.redComputer),
                row.redOpen,
                row.redName,
                row.redPlayer,
                row.redTokenHash,
                row.redRating == null ? null : new SeatRating(row.redRating, row.redRatingChange),
                row.redErased);
        Occupant yellow = new Occupant(
                EnumText.read(Level::valueOf, row.yellowComputer),
                row.yellowOpen,
                row.yellowName,
                row.yellowPlayer,
                row.yellowTokenHash,
                row.yellowRating == null ? null : new SeatRating(row.yellowRating, row.yellowRatingChange),
                row.yellowErased);
        return new Lineup(
                new BySeat<>(red, yellow),
                row.app,
                row.label,
                OptionsJson.readMetadata(row.metadata),
                row.inviteHash,
                row.queue);
    }

    private static void write(Lineup lineup, GameRow row) {
        row.app = lineup.app();
        row.label = lineup.label();
        row.metadata = OptionsJson.writeMetadata(lineup.metadata());
        row.inviteHash = lineup.inviteHash();
        row.queue = lineup.queue();

        Occupant red = lineup.at(Seat.RED);
        row.redComputer = EnumText.of(red.computer());
        row.redOpen = red.open();
        row.redName = red.name();
        row.redPlayer = red.player();
        row.redTokenHash = red.tokenHash();
        row.redErased = red.erased();
        if (red.rating() != null) {
            row.redRating = red.rating().before();
            row.redRatingChange = red.rating().change();
        }

        Occupant yellow = lineup.at(Seat.YELLOW);
        row.yellowComputer = EnumText.of(yellow.computer());
        row.yellowOpen = yellow.open();
        row.yellowName = yellow.name();
        row.yellowPlayer = yellow.player();
        row.yellowTokenHash = yellow.tokenHash();
        row.yellowErased = yellow.erased();
        if (yellow.rating() != null) {
            row.yellowRating = yellow.rating().before();
            row.yellowRatingChange = yellow.rating().change();
        }
    }

    private static Terms terms(GameRow row, StoredOptions options) {
        return new Terms(
                row.setupDiscs,
                row.seed,
                requireNonNullElse(options.clock(), Clock.perTurn(row.turnSeconds)),
                options.rules(),
                new Series(row.seriesGame, row.seriesRed, row.seriesYellow, row.seriesDraws));
    }

    private static void write(Terms terms, GameRow row) {
        row.setupDiscs = terms.setupDiscs();
        row.seed = terms.seed();
        row.turnSeconds = terms.clock().turnSeconds();
        row.seriesGame = terms.series().game();
        row.seriesRed = terms.series().red();
        row.seriesYellow = terms.series().yellow();
        row.seriesDraws = terms.series().draws();
    }

    private static Progress progress(GameRow row, Variant variant) {
        return new Progress(
                Position.after(variant, row.moves, Seat.valueOf(row.firstSeat)),
                row.mostDiscs,
                new Offers(EnumText.read(Seat::valueOf, row.undoOffer), EnumText.read(Seat::valueOf, row.drawOffer)),
                EnumText.ending(row.endReason, row.winner));
    }

    private static void write(Progress progress, GameRow row) {
        Ending ending = progress.ending();
        row.firstSeat = progress.position().first().name();
        row.mostDiscs = progress.mostDiscs();
        row.undoOffer = EnumText.of(progress.offers().undo());
        row.drawOffer = EnumText.of(progress.offers().draw());
        row.winner = ending == null ? null : EnumText.of(ending.winner());
        row.endReason = ending == null ? null : ending.reason().name();
    }

    private static Revision revision(GameRow row) {
        return new Revision(
                row.version,
                row.playVersion,
                requireNonNullElse(row.offerVersion, row.version),
                row.createdAt,
                row.updatedAt,
                row.endReason == null ? null : requireNonNullElse(row.finishedAt, row.updatedAt),
                row.deadline,
                row.redMillis == null || row.yellowMillis == null
                        ? null
                        : new TimeLeft(new BySeat<>(row.redMillis, row.yellowMillis), row.runningSince),
                row.pendingVersion != null && row.pendingVersion >= row.playVersion);
    }

    private static void write(Revision revision, GameRow row) {
        row.version = revision.version();
        row.playVersion = revision.playVersion();
        row.offerVersion = revision.offerVersion() == revision.version() ? null : revision.offerVersion();
        row.createdAt = revision.createdAt();
        row.updatedAt = revision.updatedAt();
        row.finishedAt = revision.finishedAt();
        row.deadline = revision.deadline();
        TimeLeft left = revision.timeLeft();
        if (left != null) {
            row.redMillis = left.millis().red();
            row.yellowMillis = left.millis().yellow();
            row.runningSince = left.runningSince();
        }
    }
}
