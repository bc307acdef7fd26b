package dev.dropfour.http.input;

import dev.dropfour.identity.Caller;
import io.quarkus.vertx.http.runtime.CurrentVertxRequest;
import jakarta.inject.Inject;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.MultivaluedMap;
import jakarta.ws.rs.ext.MessageBodyReader;
import java.io.InputStream;
import java.lang.annotation.Annotation;
import java.util.function.BiFunction;

/** Gives a resource its body, read by the strict {@link Fields} in place of Jackson's binding. */
public abstract class BodyReader<T> implements MessageBodyReader<T> {
    private final Class<T> type;
    private final BiFunction<Fields, Caller, T> reader;

    @Inject
    @SuppressWarnings("NullAway.Init") // injected, so that each subclass is a single line
    CurrentVertxRequest request;

    protected BodyReader(Class<T> type, BiFunction<Fields, Caller, T> reader) {
        this.type = type;
        this.reader = reader;
    }

    @Override
    public boolean isReadable(
            Class<?> wanted, java.lang.reflect.Type generic, Annotation[] annotations, MediaType media) {
        return wanted == type;
    }

    @Override
    public T readFrom(
            Class<T> wanted,
            java.lang.reflect.Type generic,
            Annotation[] annotations,
            MediaType media,
            MultivaluedMap<String, String> headers,
            InputStream alreadyRead) {
        Call call = Call.of(request.getCurrent());
        return call.body().readAll(fields -> reader.apply(fields, call.caller()));
    }
}
