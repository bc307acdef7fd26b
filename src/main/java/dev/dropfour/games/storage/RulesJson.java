package dev.dropfour.games.storage;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.dropfour.game.Rules;
import io.quarkus.runtime.annotations.RegisterForReflection;
import org.jspecify.annotations.Nullable;

/**
 * A game's options as the {@code options} column holds them: a JSON object of those that differ from the default, or null if
 * none does. So a new option needs no migration. A name that this release does not know makes the row unreadable to it.
 */
@RegisterForReflection(targets = Rules.class)
final class RulesJson {
    private static final ObjectMapper JSON = new ObjectMapper();

    private RulesJson() {}

    static @Nullable String write(Rules rules) {
        if (rules.equals(Rules.DEFAULT)) {
            return null;
        }
        ObjectNode defaults = JSON.valueToTree(Rules.DEFAULT);
        ObjectNode options = JSON.valueToTree(rules);
        options.properties().removeIf(option -> option.getValue().equals(defaults.get(option.getKey())));
        return options.toString();
    }

    static Rules read(@Nullable String options) {
        if (options == null) {
            return Rules.DEFAULT;
        }
        try {
            ObjectNode all = JSON.valueToTree(Rules.DEFAULT);
            return JSON.treeToValue(all.setAll((ObjectNode) JSON.readTree(options)), Rules.class);
        } catch (JsonProcessingException e) {
            throw new IllegalStateException("The game has options that need a newer release: " + options, e);
        }
    }
}
