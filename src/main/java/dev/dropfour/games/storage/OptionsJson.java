package dev.dropfour.games.storage;

import com.fasterxml.jackson.annotation.JsonAutoDetect;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.PropertyAccessor;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.dropfour.game.Clock;
import dev.dropfour.game.Game;
import dev.dropfour.game.Rules;
import dev.dropfour.game.TimeControl;
import dev.dropfour.rules.Variant;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.io.UncheckedIOException;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The {@code options} column: a JSON object of the {@link Rules} that differ from the default, with {@code clock} if there is more
 * to it than a time for each turn, and {@code variant} for another board. So a new option needs no migration. A name that this
 * release does not know makes the row unreadable to it.
 */
@RegisterForReflection(targets = {Rules.class, Clock.class, TimeControl.class, Variant.class})
final class OptionsJson {
    /** The clock is null if the {@code turn_seconds} column says it all. */
    record StoredOptions(Rules rules, @Nullable Clock clock, Variant variant) {
        static StoredOptions of(Game game) {
            Clock clock = game.terms().clock();
            return new StoredOptions(
                    game.terms().rules(),
                    clock.equals(Clock.perTurn(clock.turnSeconds())) ? null : clock,
                    game.variant());
        }
    }

    /** Says nothing, but still keeps a replica of format 1 from writing to the game. */
    static final String EMPTY = "{}";

    private static final StoredOptions DEFAULT = new StoredOptions(Rules.DEFAULT, null, Variant.STANDARD);
    /** It writes the records' components alone, so that a new method cannot change what is stored. */
    private static final ObjectMapper JSON = new ObjectMapper()
            .setDefaultPropertyInclusion(JsonInclude.Include.NON_NULL)
            .setVisibility(PropertyAccessor.IS_GETTER, JsonAutoDetect.Visibility.NONE);

    // Each move reads and writes its game's options, and most games share theirs with many others.
    private static final int MOST_REMEMBERED = 1000;
    private static final Cache<String, StoredOptions> READ = Caffeine.newBuilder()
            .maximumSize(MOST_REMEMBERED)
            .executor(Runnable::run)
            .build();
    private static final Cache<StoredOptions, String> WRITTEN = Caffeine.newBuilder()
            .maximumSize(MOST_REMEMBERED)
            .executor(Runnable::run)
            .build();

    private OptionsJson() {}

    static @Nullable String write(StoredOptions options) {
        return options.equals(DEFAULT) ? null : WRITTEN.get(options, OptionsJson::toJson);
    }

    static StoredOptions read(@Nullable String json) {
        return json == null ? DEFAULT : READ.get(json, OptionsJson::fromJson);
    }

    static @Nullable String writeMetadata(Map<String, String> metadata) {
        return metadata.isEmpty() ? null : JSON.valueToTree(metadata).toString();
    }

    static Map<String, String> readMetadata(@Nullable String json) {
        try {
            return json == null ? Map.of() : JSON.readerForMapOf(String.class).readValue(json);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String toJson(StoredOptions options) {
        ObjectNode defaults = JSON.valueToTree(Rules.DEFAULT);
        ObjectNode json = JSON.valueToTree(options.rules());
        json.properties().removeIf(option -> option.getValue().equals(defaults.get(option.getKey())));
        if (options.clock() != null) {
            json.set("clock", JSON.valueToTree(options.clock()));
        }
        if (!options.variant().equalsStandard()) {
            json.set("variant", JSON.valueToTree(options.variant()));
        }
        return json.toString();
    }

    private static StoredOptions fromJson(String text) {
        try {
            ObjectNode json = (ObjectNode) JSON.readTree(text);
            JsonNode clock = json.remove("clock");
            JsonNode variant = json.remove("variant");
            ObjectNode rules = JSON.valueToTree(Rules.DEFAULT);
            return new StoredOptions(
                    JSON.treeToValue(rules.setAll(json), Rules.class),
                    clock == null ? null : JSON.treeToValue(clock, Clock.class),
                    variant == null ? Variant.STANDARD : JSON.treeToValue(variant, Variant.class));
        } catch (JsonProcessingException e) {
            throw new IllegalStateException("The game has options that need a newer release: " + text, e);
        }
    }
}
