package dev.dropfour.tools.book;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import dev.dropfour.engine.solver.Board;
import dev.dropfour.engine.solver.Book;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** A book that is being written. Its file is always a whole, usable book, and is also the checkpoint. */
final class Draft {
    private final Path file;
    private final Map<Long, Integer> scores = new ConcurrentHashMap<>();

    /** Resumes from the file, if there is one. */
    Draft(Path file) throws IOException {
        this.file = file;
        if (Files.exists(file)) {
            Book book = Book.read(Files.readAllBytes(file));
            for (int i = 0; i < book.size(); i++) {
                scores.put(book.keyAt(i), book.scoreAt(i));
            }
        }
    }

    int size() {
        return scores.size();
    }

    boolean has(Board board) {
        return scores.containsKey(board.key());
    }

    int score(Board board) {
        return scores.get(board.key());
    }

    void add(Board board, int score) {
        scores.put(board.key(), score);
    }

    /** Replaces the file in one step, and returns the book that it now holds. */
    Book save() throws IOException {
        Book book = Book.of(new HashMap<>(scores));
        Path partial = file.resolveSibling(file.getFileName() + ".partial");
        Files.write(partial, book.toBytes());
        Files.move(partial, file, ATOMIC_MOVE);
        return book;
    }
}
