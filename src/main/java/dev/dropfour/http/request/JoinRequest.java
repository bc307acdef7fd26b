package dev.dropfour.http.request;

import dev.dropfour.game.Side;
import dev.dropfour.identity.Caller;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@Schema(
        description = "Who takes the open seat: with `invite`, or with an app key and `player`.",
        examples = "{\"invite\": \"q7Lw0cXr5TnB2vYk9HsZdA\", \"name\": \"Bob\"}")
public record JoinRequest(
        @Nullable String invite,

        @Schema(maxLength = Fields.MAX_TEXT, examples = "Bob") @Nullable
        String name,

        @Schema(description = ActionRequest.PLAYER, maxLength = Fields.MAX_TEXT) @Nullable
        String player,

        @Schema(description = ActionRequest.VERSION, minimum = "1") @Nullable
        Integer version) {

    public static JoinRequest read(Fields fields, Caller caller) {
        String invite = fields.raw("invite");
        // With no invite and no key, what is missing is the credentials, and that is said later.
        String player = invite == null ? fields.text("player") : fields.appText("player", caller);
        return new JoinRequest(
                invite == null ? null : invite.strip(), fields.text("name"), player, ActionRequest.readVersion(fields));
    }

    public Side newcomer() {
        return new Side(null, false, name, player, null);
    }
}
