package dev.dropfour.http.games;

import dev.dropfour.game.Game;
import dev.dropfour.game.TimeControl;
import dev.dropfour.game.TimeLeft;
import dev.dropfour.http.output.JsonStyle;
import io.quarkus.runtime.annotations.RegisterForReflection;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@RegisterForReflection
@Schema(
        name = "Clock",
        description =
                "The time that each seat has left, as of `runningSince`. Only that of the seat to move is running.",
        requiredProperties = {"initialSeconds", "incrementSeconds", "redMs", "yellowMs"})
public record ClockReply(
        @Schema(examples = "180") int initialSeconds,
        @Schema(examples = "2") int incrementSeconds,
        @Schema(examples = "178250") long redMs,
        @Schema(examples = "180000") long yellowMs,

        @Schema(
                description = "Absent unless the game is active.",
                format = "date-time",
                examples = "2026-01-31T18:05:00.250Z")
        @Nullable
        String runningSince) {

    static @Nullable ClockReply of(Game game) {
        TimeControl control = game.terms().clock().control();
        TimeLeft left = game.revision().timeLeft();
        if (control == null || left == null) {
            return null;
        }
        return new ClockReply(
                control.initialSeconds(),
                control.incrementSeconds(),
                left.millis().red(),
                left.millis().yellow(),
                left.runningSince() == null ? null : JsonStyle.withMillis(left.runningSince()));
    }
}
