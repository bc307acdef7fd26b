package dev.dropfour.identity;

import static dev.dropfour.config.SettingsCheck.require;

import dev.dropfour.config.Settings;
import io.quarkus.runtime.StartupEvent;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** The apps that may use the service, by their keys. */
@Singleton
public class AppKeys {
    private static final Pattern NAME = Pattern.compile("[A-Za-z0-9._-]{1,64}");
    private static final Pattern SECRET = Pattern.compile("[!-~]{16,}");

    /** By hash, so that the time a look-up takes tells nothing about a key. */
    private final Map<String, String> namesByHash;

    AppKeys(Settings settings) {
        namesByHash = parse(settings.appKeys().orElse(""));
    }

    /** Makes a bad key stop the start before the scheduler begins, as the other settings do. */
    void check(@Observes @Priority(-1) StartupEvent event) {}

    /** Who sent this bearer value, if it is a key or has the shape of a token. */
    public Caller identify(String bearer, String address) {
        String hash = Secrets.hash(bearer);
        String app = namesByHash.get(hash);
        if (app != null) {
            return new Caller.App(app);
        }
        return Secrets.isToken(bearer)
                ? new Caller.SeatHolder(bearer, hash, address)
                : new Caller.Unrecognised(address);
    }

    private static Map<String, String> parse(String setting) {
        Map<String, String> names = new HashMap<>();
        List<String> entries = Arrays.stream(setting.split(","))
                .filter(entry -> !entry.isBlank())
                .toList();
        for (int i = 0; i < entries.size(); i++) {
            // An entry is named by its number: its text may be a secret.
            String entry = "Entry " + (i + 1) + " of DROPFOUR_APP_KEYS ";
            String[] parts = entries.get(i).split(":", 2);
            require(
                    parts.length == 2 && NAME.matcher(parts[0].strip()).matches(),
                    entry
                            + "must be name:secret, the name made of up to 64 letters, digits, dots, dashes or underscores.");
            require(
                    SECRET.matcher(parts[1].strip()).matches(),
                    entry + "needs a secret of 16 characters or more, in ASCII and without spaces.");
            require(
                    names.put(Secrets.hash(parts[1].strip()), parts[0].strip()) == null,
                    entry + "repeats an earlier secret.");
        }
        return names;
    }
}
