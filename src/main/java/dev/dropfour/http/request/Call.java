package dev.dropfour.http.request;

import static java.util.Objects.requireNonNull;

import dev.dropfour.game.Refusal;
import dev.dropfour.identity.Caller;
import dev.dropfour.store.IdempotencyKey;
import io.vertx.core.buffer.Buffer;
import io.vertx.ext.web.RoutingContext;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One request as the resources see it: who sent it, its query and body, and the headers that shape the reply. */
public final class Call {
    private static final String CALLER = "dropfour.caller";
    private static final String BODY = "dropfour.body";
    private static final String KEY_HEADER = "Idempotency-Key";
    private static final Pattern KEY = Pattern.compile("[ -~]{1,255}");
    private static final int SECRET_KEY_LENGTH = 32;

    private final RoutingContext context;
    private @Nullable Fields body;

    private Call(RoutingContext context) {
        this.context = context;
    }

    public static Call of(RoutingContext context) {
        return new Call(context);
    }

    /** Leaves what the gate has learnt for the resource to find. */
    public static void admit(RoutingContext context, Caller caller, Buffer body) {
        context.put(CALLER, caller).put(BODY, body);
    }

    public RoutingContext context() {
        return context;
    }

    public Caller caller() {
        return context.get(CALLER);
    }

    public Fields query() {
        return Fields.of(context.queryParams());
    }

    /** Reads the body with {@code reader}, and refuses any field that it did not ask for. */
    public <T> T body(Function<Fields, T> reader) {
        body = Bodies.parse(
                context.request().getHeader("Content-Type"),
                context.<Buffer>get(BODY).getBytes());
        return body.readAll(reader);
    }

    /** The idempotency key, if one was sent. The body must have been read. */
    public @Nullable IdempotencyKey once() {
        List<String> sent = context.request().headers().getAll(KEY_HEADER);
        if (sent.isEmpty()) {
            return null;
        }
        String key = sent.get(0).strip().replaceFirst("^\"(.*)\"$", "$1");
        if (sent.size() > 1 || !KEY.matcher(key).matches()) {
            throw Refusal.invalid(
                    KEY_HEADER, "Send one Idempotency-Key of 1 to 255 ASCII characters, such as a fresh UUID.");
        }
        if (caller() instanceof Caller.Anonymous && key.length() < SECRET_KEY_LENGTH) {
            throw Refusal.invalid(
                    KEY_HEADER,
                    "With no credentials an Idempotency-Key is a secret, and needs 32 characters or more. Use a fresh UUID.");
        }
        return new IdempotencyKey(
                caller().keySpace() + "\n" + key,
                context.normalizedPath() + " " + requireNonNull(body).canonical());
    }

    public @Nullable String lastEventId() {
        String id = context.request().getHeader("Last-Event-ID");
        return id == null || id.isBlank() ? null : id.strip();
    }

    /** Whether the caller would rather have plain text than JSON. */
    public boolean prefersText() {
        // The gate has put the preferred type first.
        for (String accepted :
                String.valueOf(context.request().getHeader("Accept")).split(",", -1)) {
            String type = accepted.split(";", 2)[0];
            if (type.equals("text/plain") || type.equals("text/*")) {
                return !accepted.endsWith(";q=0.0");
            }
            if (type.equals("application/json") || type.endsWith("/*")) {
                return false;
            }
        }
        return false;
    }

    /** Whether {@code If-None-Match} has this tag, weak or strong. */
    public boolean alreadyHas(String entityTag) {
        return context.request().headers().getAll("If-None-Match").stream()
                .anyMatch(tags -> tags.contains(entityTag) || tags.strip().equals("*"));
    }
}
