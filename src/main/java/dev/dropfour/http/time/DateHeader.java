package dev.dropfour.http.time;

import dev.dropfour.db.DatabaseClock;
import io.netty.handler.codec.DateFormatter;
import io.quarkus.vertx.http.runtime.filters.Filters;
import io.vertx.core.http.HttpHeaders;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.Date;

/** Gives each reply a {@code Date}, by the clock that ends games. */
@Singleton
public class DateHeader {
    /** Before any filter that may answer. */
    private static final int PRIORITY = 1000;

    private record Written(long second, String text) {}

    private final DatabaseClock clock;
    private volatile Written latest = new Written(0, "");

    DateHeader(DatabaseClock clock) {
        this.clock = clock;
    }

    public String value() {
        Instant now = clock.estimate();
        Written written = latest;
        if (written.second() != now.getEpochSecond()) {
            written = new Written(now.getEpochSecond(), DateFormatter.format(Date.from(now)));
            latest = written;
        }
        return written.text();
    }

    void install(@Observes Filters filters) {
        filters.register(
                context -> {
                    // Not at once, since a long poll answers much later.
                    context.addHeadersEndHandler(end -> context.response().putHeader(HttpHeaders.DATE, value()));
                    context.next();
                },
                PRIORITY);
    }
}
