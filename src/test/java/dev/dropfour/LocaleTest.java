package dev.dropfour;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LocaleTest {
    /** In some locales, such as Persian, these conversions write digits that SQL and URLs do not take. */
    @Test
    void noNumberIsFormattedByTheDefaultLocale() throws IOException {
        Pattern localised = Pattern.compile("%[<$,.0-9]*[dfeg]\\b");
        try (Stream<Path> files = Files.walk(Path.of("src/main/java"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                assertThat(Files.readString(file)).as(file.toString()).doesNotContainPattern(localised);
            }
        }
    }
}
