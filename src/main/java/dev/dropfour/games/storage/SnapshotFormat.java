package dev.dropfour.games.storage;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.dropfour.game.Ending;
import dev.dropfour.game.Offers;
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
 */
public final class SnapshotFormat {
    private static final byte JSON_OF_FORMAT_1 = '{';
    private static final byte VERSION = 2;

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
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    public static GameSnapshot read(byte[] bytes) {
        try (DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes))) {
            return switch (in.readByte()) {
                case JSON_OF_FORMAT_1 -> fromJson(new ObjectMapper().readTree(bytes));
                case VERSION -> read(in);
                default -> throw new IllegalStateException("A stored reply needs a newer release");
            };
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static GameSnapshot read(DataInput in) throws IOException {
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
                text(in));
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
                reply.path("invite").textValue());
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
