package dev.dropfour.games.storage;

import dev.dropfour.game.EndReason;
import dev.dropfour.game.Ending;
import dev.dropfour.rules.Seat;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Enumerations as they are stored: by the constant's name. */
final class EnumText {
    private EnumText() {}

    static @Nullable String of(@Nullable Enum<?> constant) {
        return constant == null ? null : constant.name();
    }

    static <E> @Nullable E read(Function<String, E> valueOf, @Nullable String name) {
        return name == null ? null : valueOf.apply(name);
    }

    static @Nullable Ending ending(@Nullable String reason, @Nullable String winner) {
        return reason == null ? null : new Ending(EndReason.valueOf(reason), read(Seat::valueOf, winner));
    }
}
