package dev.dropfour.identity;

import dev.dropfour.config.Settings;
import dev.dropfour.config.SettingsCheck;
import dev.dropfour.errors.Refusal;
import io.quarkus.runtime.Startup;
import io.quarkus.runtime.configuration.ConfigurationException;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The rules for a name that a player chooses. An app's names are kept as they are sent. */
@Singleton
@Startup(SettingsCheck.PRIORITY)
public class Names {
    private static final Pattern BREAKS_LAYOUT = Pattern.compile("[\\u2028-\\u202E\\u2066-\\u2069]");

    /** The characters at the end are letters and symbols that are drawn as nothing. */
    private static final String UNSEEN =
            "\\p{Cf}\\p{M}\\u115F\\u1160\\u2065\\u2800\\u3164\\uFFA0\\uFFF0-\\uFFFC\\x{1D159}\\x{E0000}-\\x{E0FFF}";

    private static final Pattern BLANK = Pattern.compile("[\\p{Z}" + UNSEEN + "]*");
    private static final Pattern ACCENT = Pattern.compile("\\p{M}");
    private static final Pattern INVISIBLE = Pattern.compile("[" + UNSEEN + "]");
    private static final Pattern WORD = Pattern.compile("\\p{L}+|\\p{N}+");

    /** Each with one blank between its words, and also with none. */
    private final Set<String> blocked = new HashSet<>();

    private final int longest;

    @Inject
    Names(Settings settings) {
        this(settings.nameBlocklist().map(Names::lines).orElse(List.of()));
    }

    Names(List<String> blocklist) {
        for (String line : blocklist) {
            blocked.add(String.join(" ", words(line, "")));
            blocked.add(String.join("", words(line, "")));
        }
        longest = blocked.stream().mapToInt(String::length).max().orElse(0);
    }

    /** The name as it is kept, or none if nothing of it could be seen. */
    public @Nullable String accept(@Nullable String sent) {
        String name = sent == null ? "" : onOneLine(sent);
        // An invisible character may hide inside a word, or stand between two.
        if (longest > 0 && (isBlocked(words(name, "")) || isBlocked(words(name, " ")))) {
            throw Refusal.of(
                    Refusal.Code.NAME_NOT_ALLOWED, "That name has a word that is not allowed here. Choose another.");
        }
        return BLANK.matcher(name).matches() ? null : name;
    }

    /** Without line separators, or the characters that turn the text after them round. */
    public static String onOneLine(String name) {
        return BREAKS_LAYOUT.matcher(name).replaceAll("");
    }

    private boolean isBlocked(List<String> words) {
        for (int start = 0; start < words.size(); start++) {
            StringBuilder phrase = new StringBuilder();
            boolean letterByLetter = true;
            for (int i = start; i < words.size() && phrase.length() <= 2 * longest; i++) {
                String word = words.get(i);
                phrase.append(i == start ? "" : " ").append(word);
                letterByLetter &= word.codePointCount(0, word.length()) == 1;
                if (blocked.contains(phrase.toString())
                        || (letterByLetter && blocked.contains(phrase.toString().replace(" ", "")))) {
                    return true;
                }
            }
        }
        return false;
    }

    private static List<String> words(String text, String forInvisible) {
        // Upper case also folds ß and the final sigma.
        String folded = Normalizer.normalize(text, Normalizer.Form.NFKD).toUpperCase(Locale.ROOT);
        String plain = INVISIBLE.matcher(ACCENT.matcher(folded).replaceAll("")).replaceAll(forInvisible);
        return WORD.matcher(plain).results().map(MatchResult::group).toList();
    }

    private static List<String> lines(Path file) {
        try {
            return Files.readAllLines(file);
        } catch (IOException e) {
            throw new ConfigurationException(
                    "DROPFOUR_NAME_BLOCKLIST must name a text file in UTF-8 that the service can read: " + e);
        }
    }
}
