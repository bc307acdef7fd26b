package dev.dropfour.http.problem;

import com.fasterxml.jackson.annotation.JsonIgnore;
import dev.dropfour.http.games.GameReply;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.time.Duration;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@RegisterForReflection
@Schema(
        name = "Problem",
        description = "An RFC 9457 problem.",
        requiredProperties = {"type", "title", "status", "code", "detail"})
public record Problem(
        @Schema(examples = "about:blank") String type,
        @Schema(examples = "Conflict") String title,
        @Schema(examples = "409") int status,

        @Schema(description = "A stable name for the cause. More may be added.", examples = "column-full")
        String code,

        @Schema(
                description = "The cause and the remedy, for people.",
                examples = "Column 1 is full. Choose one of [2, 3, 4, 5, 6, 7].")
        String detail,

        @Schema(description = "With `invalid-request`: the field at fault.") @Nullable
        List<FieldError> errors,

        @Nullable GameReply game,
        @JsonIgnore @Schema(hidden = true) long retryAfterSeconds) {

    public static final String TYPE = "application/problem+json";

    @RegisterForReflection
    @Schema(
            description = "What is wrong with one field.",
            requiredProperties = {"pointer", "detail"})
    public record FieldError(
            @Schema(
                    description = "A JSON Pointer into the body, or `/` and the name of a parameter or header.",
                    examples = "/column")
            String pointer,

            String detail) {}

    public static Problem of(int status, String code, String detail) {
        return new Problem(
                "about:blank", HttpResponseStatus.valueOf(status).reasonPhrase(), status, code, detail, null, null, 1);
    }

    Problem at(String field) {
        return new Problem(
                type,
                title,
                status,
                code,
                detail,
                List.of(new FieldError(field.isEmpty() ? "" : "/" + field, detail)),
                game,
                retryAfterSeconds);
    }

    Problem with(GameReply present) {
        return new Problem(type, title, status, code, detail, errors, present, retryAfterSeconds);
    }

    Problem retryingAfter(Duration wait) {
        return new Problem(type, title, status, code, detail, errors, game, wait.toSeconds() + 1);
    }
}
