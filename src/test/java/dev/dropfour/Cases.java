package dev.dropfour;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The generated fixtures in {@code src/test/resources/cases}. */
public final class Cases {
    /** A game and what an independent referee says of it. Cells are written column then row: "33,44". */
    public record Game(String moves, String result, String legal, String cells, String fen) {}

    /** A position from strong play, with the exact score of each column that has room. */
    public record Scored(String moves, Map<Integer, Integer> scores) {
        public int best() {
            return Collections.max(scores.values());
        }
    }

    private Cases() {}

    public static List<Game> games() {
        return rows("rules.tsv", "\t")
                .map(row -> new Game(orNone(row[0]), row[1], orNone(row[2]), orNone(row[3]), row[4]))
                .toList();
    }

    public static List<Scored> played() {
        return rows("played.txt", " ")
                .map(row -> new Scored(orNone(row[0]), scores(row)))
                .toList();
    }

    private static Map<Integer, Integer> scores(String[] row) {
        Map<Integer, Integer> scores = new TreeMap<>();
        for (int column = 1; column < row.length; column++) {
            if (!row[column].equals("x")) {
                scores.put(column, Integer.valueOf(row[column]));
            }
        }
        return scores;
    }

    private static String orNone(String field) {
        return field.equals("-") ? "" : field;
    }

    private static Stream<String[]> rows(String file, String separator) {
        try (InputStream in = Cases.class.getResourceAsStream("/cases/" + file)) {
            return new String(in.readAllBytes(), UTF_8).lines().map(line -> line.split(separator, -1));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
