package dev.dropfour.engine.solver;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Map;
import java.util.zip.CRC32;

/**
 * Exact scores of opening positions, looked up in the file's own bytes. All numbers are big-endian.
 *
 * <pre>
 *   4 bytes   "D4BK"
 *   1 byte    format version
 *   1 byte    the most discs in any entry
 *   7 bytes   for each entry, in rising order: key * 64 + score + 32
 *   4 bytes   CRC-32 of all the above
 * </pre>
 */
public final class Book {
    /** The score of a position that is not in the book. */
    public static final int ABSENT = Integer.MIN_VALUE;

    public static final Book EMPTY = of(Map.of());

    private static final String RESOURCE = "/book/opening.book";
    private static final int MAGIC = ('D' << 24) | ('4' << 16) | ('B' << 8) | 'K';
    private static final byte VERSION = 1;
    private static final int VERSION_AT = 4;
    private static final int MAX_DISCS_AT = 5;
    private static final int HEADER_BYTES = 6;
    private static final int ENTRY_BYTES = 7;
    private static final int SCORE_BITS = 6;
    private static final int SCORE_OFFSET = 32;

    private final ByteBuffer bytes;
    private final int size;
    private final int maxDiscs;

    private Book(ByteBuffer bytes) {
        this.bytes = bytes;
        this.size = (bytes.capacity() - HEADER_BYTES - Integer.BYTES) / ENTRY_BYTES;
        this.maxDiscs = bytes.get(MAX_DISCS_AT);
    }

    /** The book that ships with the service. */
    public static Book load() {
        return read(Resources.read(RESOURCE));
    }

    /** Takes over the bytes of a book file, and refuses one that is not whole and undamaged. */
    public static Book read(byte[] file) {
        ByteBuffer bytes = ByteBuffer.wrap(file);
        int checksumAt = bytes.capacity() - Integer.BYTES;
        if (checksumAt < HEADER_BYTES || bytes.getInt(0) != MAGIC) {
            throw new IllegalArgumentException("This is not an opening book");
        }
        if (bytes.get(VERSION_AT) != VERSION) {
            throw new IllegalArgumentException(
                    "The opening book has format " + bytes.get(VERSION_AT) + ", not " + VERSION);
        }
        if (bytes.getInt(checksumAt) != checksum(bytes)) {
            throw new IllegalArgumentException("The opening book is damaged: its checksum does not match");
        }
        return new Book(bytes);
    }

    /** A book of these scores, by {@link Board#key}. */
    public static Book of(Map<Long, Integer> scores) {
        long[] entries = scores.entrySet().stream()
                .mapToLong(entry -> (entry.getKey() << SCORE_BITS) + entry.getValue() + SCORE_OFFSET)
                .toArray();
        Arrays.sort(entries);
        int maxDiscs = scores.keySet().stream()
                .mapToInt(key -> Board.ofKey(key).discs())
                .max()
                .orElse(-1);
        ByteBuffer bytes = ByteBuffer.allocate(HEADER_BYTES + entries.length * ENTRY_BYTES + Integer.BYTES);
        bytes.putInt(MAGIC).put(VERSION).put((byte) maxDiscs);
        for (int i = 0; i < entries.length; i++) {
            bytes.putLong(HEADER_BYTES + i * ENTRY_BYTES, entries[i] << Byte.SIZE);
        }
        bytes.putInt(bytes.capacity() - Integer.BYTES, checksum(bytes));
        return new Book(bytes);
    }

    public byte[] toBytes() {
        byte[] copy = new byte[bytes.capacity()];
        bytes.get(0, copy);
        return copy;
    }

    public int size() {
        return size;
    }

    /** The most discs in any entry; -1 if there is none. */
    public int maxDiscs() {
        return maxDiscs;
    }

    /** The score of the position with this {@link Board#key}, or {@link #ABSENT}. */
    public int score(long key) {
        int low = 0;
        int high = size;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (keyAt(middle) < key) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low < size && keyAt(low) == key ? scoreAt(low) : ABSENT;
    }

    public long keyAt(int index) {
        return entry(index) >>> SCORE_BITS;
    }

    public int scoreAt(int index) {
        return (int) (entry(index) & ((1 << SCORE_BITS) - 1)) - SCORE_OFFSET;
    }

    private long entry(int index) {
        return bytes.getLong(HEADER_BYTES + index * ENTRY_BYTES) >>> Byte.SIZE;
    }

    private static int checksum(ByteBuffer bytes) {
        CRC32 crc = new CRC32();
        crc.update(bytes.slice(0, bytes.capacity() - Integer.BYTES));
        return (int) crc.getValue();
    }
}
