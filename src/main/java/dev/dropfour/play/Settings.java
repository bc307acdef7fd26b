package dev.dropfour.play;

import io.smallrye.common.net.CidrAddress;
import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithConverter;
import io.smallrye.config.WithDefault;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import org.eclipse.microprofile.config.spi.Converter;

/** The {@code DROPFOUR_*} settings. docs/operation.md describes them; {@link SettingsCheck} checks them at start. */
@ConfigMapping(prefix = "dropfour")
public interface Settings {
    /** Read by {@code Main}, before the service starts. */
    Optional<String> dataDir();

    Optional<String> appKeys();

    @WithDefault("true")
    @WithConverter(StrictBoolean.class)
    boolean anonymous();

    Optional<URI> publicUrl();

    @WithDefault("*")
    List<String> corsOrigins();

    Optional<List<CidrAddress>> trustedProxies();

    @WithDefault("30d")
    Duration idleAfter();

    Optional<Duration> retention();

    @WithDefault("20000")
    int maxStreams();

    Search search();

    RateLimit rateLimit();

    interface Search {
        @WithDefault("64")
        int tableMb();

        @WithDefault("1m")
        Duration tableKept();

        /** By default, one for each core. */
        OptionalInt threads();

        @WithDefault("64")
        int queue();
    }

    interface RateLimit {
        @WithDefault("true")
        @WithConverter(StrictBoolean.class)
        boolean enabled();

        @WithDefault("20")
        int clientPerSecond();

        @WithDefault("500")
        int appPerSecond();

        @WithDefault("100")
        int clientStreams();

        @WithDefault("10000")
        int appStreams();
    }

    /** The usual converter reads a typing slip as false. */
    final class StrictBoolean implements Converter<Boolean> {
        @Override
        public Boolean convert(String value) {
            return switch (value.strip().toLowerCase(Locale.ROOT)) {
                case "true", "yes", "on", "1" -> true;
                case "false", "no", "off", "0" -> false;
                default -> throw new IllegalArgumentException("it must be true or false");
            };
        }
    }
}
