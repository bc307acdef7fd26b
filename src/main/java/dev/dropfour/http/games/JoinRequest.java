package dev.dropfour.http.games;

import dev.dropfour.game.Occupant;
import dev.dropfour.http.input.BodyReader;
import dev.dropfour.http.input.Fields;
import dev.dropfour.identity.Caller;
import jakarta.ws.rs.ext.Provider;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@Schema(
        description =
                "Who takes the open seat: with `invite`, as the challenged player, or with an app key and `player`.",
        examples = "{\"invite\": \"q7Lw0cXr5TnB2vYk9HsZdA\", \"name\": \"Bob\"}")
public record JoinRequest(
        @Nullable String invite,

        @Schema(maxLength = Fields.MAX_TEXT, examples = "Bob") @Nullable
        String name,

        @Schema(description = ActionRequest.PLAYER, maxLength = Fields.MAX_TEXT) @Nullable
        String player,

        @Schema(description = ActionRequest.VERSION, minimum = "1") @Nullable
        Integer version) {

    @Provider
    static class JoinReader extends BodyReader<JoinRequest> {
        JoinReader() {
            super(JoinRequest.class, JoinRequest::read);
        }
    }

    public static JoinRequest read(Fields fields, Caller caller) {
        String invite = fields.raw("invite");
        // With no invite and no key, what is missing is the credentials, and that is said later.
        String player = invite == null && !(caller instanceof Caller.Player)
                ? fields.text("player")
                : fields.appText("player", caller);
        return new JoinRequest(
                invite == null ? null : invite.strip(), fields.text("name"), player, ActionRequest.readVersion(fields));
    }

    public Occupant newcomer() {
        return Occupant.person(name, player);
    }
}
