package dev.dropfour.games.storage;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.dropfour.game.BySeat;
import dev.dropfour.game.Ending;
import dev.dropfour.game.Offers;
import dev.dropfour.game.SeatRating;
import dev.dropfour.game.TimeLeft;
import dev.dropfour.rules.Seat;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInput;
import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A {@link GameSnapshot} as bytes. The first is the format's version; a version that has been released is read for ever.
 * Version 2 is {@link DataOutputStream}'s encoding of the fields, with an empty string or a time of 0 for none.
 * Version 3 adds the details, in which a flag goes before each part that may be absent.
 */
public final class SnapshotFormat {
    private static final byte JSON_OF_FORMAT_1 = '{';
    private static final byte WITHOUT_DETAILS = 2;
    private static final byte VERSION = 3;

    private SnapshotFormat() {}

    public static byte[] write(GameSnapshot game) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream(128);
        try (DataOutputStream out = new DataOutputStream(bytes)) {
            Ending ending = game.ending();
            GameSnapshot.OpenSeat open = game.open();
            out.writeByte(VERSION);
            out.writeUTF(game.id());
            out.writeInt(game.version());
            out.writeInt(game.playVersion());
            write(out, game.updatedAt());
            write(out, game.deadline());
            out.writeUTF(game.moves());
            out.writeByte(game.mostDiscs());
            write(out, EnumText.of(game.offers().undo()));
            write(out, EnumText.of(game.offers().draw()));
            write(out, ending == null ? null : ending.reason().name());
            write(out, ending == null ? null : EnumText.of(ending.winner()));
            write(out, game.rematchId());
            write(out, open == null ? null : open.seat().name());
            if (open != null) {
                write(out, open.name());
                write(out, open.player());
            }
            write(out, game.token());
            write(out, game.invite());
            write(out, requireNonNull(game.details()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    public static GameSnapshot read(byte[] bytes) {
        try (DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes))) {
            return switch (in.readByte()) {
                case JSON_OF_FORMAT_1 -> fromJson(new ObjectMapper().readTree(bytes));
                case WITHOUT_DETAILS -> read(in, false);
                case VERSION -> read(in, true);
                default -> throw new IllegalStateException("A stored reply needs a newer release");
            };
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static GameSnapshot read(DataInput in, boolean hasDetails) throws IOException {
        return new GameSnapshot(
                in.readUTF(),
                in.readInt(),
                in.readInt(),
                requireNonNull(time(in)),
                time(in),
                in.readUTF(),
                in.readUnsignedByte(),
                new Offers(seat(text(in)), seat(text(in))),
                EnumText.ending(text(in), text(in)),
                text(in),
                openSeat(in),
                text(in),
                text(in),
                hasDetails ? details(in) : null);
    }

    private static void write(DataOutput out, GameSnapshot.Details details) throws IOException {
        out.writeBoolean(details.first() == Seat.RED);
        write(out, details.finishedAt());
        TimeLeft left = details.timeLeft();
        out.writeBoolean(left != null);
        if (left != null) {
            out.writeLong(left.millis().red());
            out.writeLong(left.millis().yellow());
            write(out, left.runningSince());
        }
        write(out, details.redRating());
        write(out, details.yellowRating());
    }

    private static GameSnapshot.Details details(DataInput in) throws IOException {
        return new GameSnapshot.Details(
                in.readBoolean() ? Seat.RED : Seat.YELLOW,
                time(in),
                in.readBoolean() ? new TimeLeft(new BySeat<>(in.readLong(), in.readLong()), time(in)) : null,
                rating(in),
                rating(in));
    }

    private static void write(DataOutput out, @Nullable SeatRating rating) throws IOException {
        out.writeBoolean(rating != null);
        if (rating != null) {
            out.writeInt(rating.before());
            out.writeBoolean(rating.change() != null);
            if (rating.change() != null) {
                out.writeInt(rating.change());
            }
        }
    }

    private static @Nullable SeatRating rating(DataInput in) throws IOException {
        return in.readBoolean() ? new SeatRating(in.readInt(), in.readBoolean() ? in.readInt() : null) : null;
    }

    private static GameSnapshot fromJson(JsonNode reply) {
        JsonNode game = reply.required("game");
        return new GameSnapshot(
                game.required("id").asText(),
                game.required("version").asInt(),
                game.required("playVersion").asInt(),
                requireNonNull(time(game.required("updatedAt"))),
                time(game.path("deadline")),
                game.required("moves").asText(),
                game.required("mostDiscs").asInt(),
                new Offers(
                        seat(game.path("undoOffer").textValue()),
                        seat(game.path("drawOffer").textValue())),
                EnumText.ending(
                        game.path("endReason").textValue(), game.path("winner").textValue()),
                game.path("rematchId").textValue(),
                openSeat(game),
                reply.path("token").textValue(),
                reply.path("invite").textValue(),
                null);
    }

    private static GameSnapshot.@Nullable OpenSeat openSeat(DataInput in) throws IOException {
        Seat seat = seat(text(in));
        return seat == null ? null : new GameSnapshot.OpenSeat(seat, text(in), text(in));
    }

    private static GameSnapshot.@Nullable OpenSeat openSeat(JsonNode game) {
        for (Seat seat : Seat.values()) {
            JsonNode occupant = game.required(seat.word());
            if (occupant.path("open").asBoolean()) {
                return new GameSnapshot.OpenSeat(
                        seat,
                        occupant.path("name").textValue(),
                        occupant.path("player").textValue());
            }
        }
        return null;
    }

    private static @Nullable Seat seat(@Nullable String name) {
        return EnumText.read(Seat::valueOf, name);
    }

    private static void write(DataOutput out, @Nullable String text) throws IOException {
        out.writeUTF(requireNonNullElse(text, ""));
    }

    private static @Nullable String text(DataInput in) throws IOException {
        String text = in.readUTF();
        return text.isEmpty() ? null : text;
    }

    private static void write(DataOutput out, @Nullable Instant time) throws IOException {
        out.writeLong(time == null ? 0 : time.toEpochMilli());
    }

    private static @Nullable Instant time(DataInput in) throws IOException {
        long millis = in.readLong();
        return millis == 0 ? null : Instant.ofEpochMilli(millis);
    }

    /** Format 1 has seconds with a fraction. Replies show only the whole ones, which a double keeps exactly. */
    private static @Nullable Instant time(JsonNode seconds) {
        return seconds.isNumber() ? Instant.ofEpochSecond(seconds.longValue()) : null;
    }
}
