package dev.dropfour.http.input;

import dev.dropfour.errors.Refusal;
import java.time.DateTimeException;
import java.time.ZoneId;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads the name of a time zone. */
public final class TimeZones {
    private static final Map<String, String> NAMES = ZoneId.getAvailableZoneIds().stream()
            .collect(Collectors.toMap(name -> name.toLowerCase(Locale.ROOT), name -> name));

    private TimeZones() {}

    /** In any case, and with blanks for underscores. With none it is UTC. */
    public static ZoneId read(@Nullable String typed) {
        String name = typed == null || typed.isBlank() ? "UTC" : typed.strip();
        try {
            return ZoneId.of(NAMES.getOrDefault(name.toLowerCase(Locale.ROOT).replace(' ', '_'), name));
        } catch (DateTimeException e) {
            throw Refusal.invalid(
                    "timeZone", "'timeZone' must be an IANA name, such as Europe/Paris or America/New_York.");
        }
    }
}
