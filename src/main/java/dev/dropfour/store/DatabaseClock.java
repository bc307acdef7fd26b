package dev.dropfour.store;

import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.temporal.ChronoUnit;
import org.jspecify.annotations.Nullable;

/** The database's time, so that all replicas keep one. It is read now and then, and counted on from there. */
@Singleton
public class DatabaseClock implements InstantSource {
    private static final long FRESH_NANOS = Duration.ofSeconds(5).toNanos();

    private record Reading(Instant time, long nanos) {}

    private final Database database;
    private volatile @Nullable Reading latest;

    DatabaseClock(Database database) {
        this.database = database;
    }

    @Override
    public Instant instant() {
        Reading reading = latest;
        if (reading == null || System.nanoTime() - reading.nanos() > FRESH_NANOS) {
            Instant time = database.call(session -> session.createNativeQuery("select clock_timestamp()", Instant.class)
                    .getSingleResult());
            reading = new Reading(time, System.nanoTime());
            latest = reading;
        }
        return reading.time().plusNanos(System.nanoTime() - reading.nanos()).truncatedTo(ChronoUnit.MICROS);
    }
}
