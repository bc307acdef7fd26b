package dev.dropfour.games.storage;

import dev.dropfour.db.Cursor;
import java.time.Instant;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A point in the database's history, from which an app's stream can resume.
 *
 * @param snapshot {@code xmin:xmax:running,running}
 * @param time when the snapshot was taken
 */
public record Checkpoint(String snapshot, Instant time) {
    private static final Pattern SHAPE = Pattern.compile("(([1-9]\\d{0,17}):(\\d{1,18}):([\\d,]*))(?:@(\\d{1,15}))?");

    /** For the ids of release 1.0, which have no time: their snapshot is believed whole. */
    private static final Instant UNKNOWN_TIME = Instant.parse("9999-01-01T00:00:00Z");

    /** Reads an id that came in this field. */
    public static Checkpoint read(String field, String id) {
        Matcher parts = Cursor.read(field, id, SHAPE);
        long floor = Long.parseLong(parts.group(2));
        long end = Long.parseLong(parts.group(3));
        boolean valid = floor <= end && (int) floor != 0 && (int) end != 0;
        for (String running :
                parts.group(4).isEmpty() ? new String[0] : parts.group(4).split(",", -1)) {
            long next = running.isEmpty() || running.length() > 18 ? -1 : Long.parseLong(running);
            valid &= next >= floor && next < end;
            floor = next;
        }
        if (!valid) {
            throw Cursor.unknown(field);
        }
        return new Checkpoint(
                parts.group(1),
                parts.group(5) == null ? UNKNOWN_TIME : Instant.ofEpochMilli(Long.parseLong(parts.group(5))));
    }

    /** The time is rounded up, so that no change which the snapshot has seen comes after it. */
    public String id() {
        return Cursor.write(snapshot + "@" + time.plusNanos(999_999).toEpochMilli());
    }
}
