package dev.dropfour.http.players;

import dev.dropfour.http.input.BodyReader;
import dev.dropfour.http.input.Fields;
import dev.dropfour.players.Moderation;
import jakarta.ws.rs.ext.Provider;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@Schema(
        name = "Moderation",
        description = "What to do about a player. What is left out stays as it is.",
        examples = "{\"name\": \"Player\", \"nameLocked\": true}")
public record ModerationRequest(
        @Schema(description = "It also replaces the name on their seats.", maxLength = Fields.MAX_TEXT) @Nullable
        String name,

        @Schema(description = "True keeps the player from changing their name.") @Nullable
        Boolean nameLocked,

        @Schema(
                description =
                        "True takes them off the leaderboards, resigns their games with people, and keeps them out of new ones.")
        @Nullable
        Boolean banned,

        @Schema(
                description =
                        "True gives each opponent back the rating lost to this player in the last 30 days, once for each game.")
        boolean refund) {
    @Provider
    static class ModerationReader extends BodyReader<ModerationRequest> {
        ModerationReader() {
            super(
                    ModerationRequest.class,
                    (fields, caller) -> new ModerationRequest(
                            fields.text("name"),
                            fields.optionalFlag("nameLocked"),
                            fields.optionalFlag("banned"),
                            fields.flag("refund")));
        }
    }

    Moderation.Measures toMeasures() {
        return new Moderation.Measures(name, nameLocked, banned, refund);
    }
}
