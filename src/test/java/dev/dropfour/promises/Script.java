package dev.dropfour.promises;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The requests of one game in stored/games.txt, which explains them. */
record Script(String name, List<ScriptLine> steps) {
    static final List<Script> ALL = read(Path.of("src/test/resources/stored/games.txt"));

    record ScriptLine(String caller, String method, String route, String body) {}

    boolean isOfTheApp() {
        return List.of("app", "ann", "bob").contains(steps.get(0).caller());
    }

    private static List<Script> read(Path file) {
        List<Script> scripts = new ArrayList<>();
        try {
            for (String line : Files.readAllLines(file)) {
                if (line.startsWith("== ")) {
                    scripts.add(new Script(line.substring(3), new ArrayList<>()));
                } else if (!line.isEmpty() && !line.startsWith("#")) {
                    String[] words = (line + " ").split(" ", 4);
                    scripts.get(scripts.size() - 1)
                            .steps
                            .add(new ScriptLine(words[0], words[1], words[2], words[3].strip()));
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return scripts;
    }
}
