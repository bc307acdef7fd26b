package dev.dropfour.http.games;

import dev.dropfour.games.Actor;
import dev.dropfour.http.input.BodyReader;
import dev.dropfour.http.input.Fields;
import dev.dropfour.identity.Caller;
import dev.dropfour.rules.Seat;
import jakarta.ws.rs.ext.Provider;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@Schema(description = "Who is acting, and on which version. All of it is optional.", examples = "{}")
public record ActionRequest(
        @Nullable Seat seat,

        @Schema(description = PLAYER, examples = "discord:80351110224678912") @Nullable
        String player,

        @Schema(description = VERSION, minimum = "1", examples = "1") @Nullable
        Integer version) {

    static final String PLAYER = "For apps: your own id for the person.";
    static final String VERSION =
            "The version you last saw. If the game has moved on, the answer is 409 `stale-version`.";

    @Provider
    static class ActionReader extends BodyReader<ActionRequest> {
        ActionReader() {
            super(ActionRequest.class, (fields, caller) -> read(fields));
        }
    }

    public static ActionRequest read(Fields fields) {
        return new ActionRequest(fields.choice("seat", Seat.values()), fields.text("player"), readVersion(fields));
    }

    static @Nullable Integer readVersion(Fields fields) {
        return fields.integer("version", 0, Integer.MAX_VALUE);
    }

    public Actor actor(Caller caller) {
        return new Actor(caller, seat, player);
    }
}
