package dev.dropfour.play;

import static io.quarkus.scheduler.Scheduled.ConcurrentExecution.SKIP;

import dev.dropfour.config.Settings;
import dev.dropfour.store.BackgroundFailures;
import dev.dropfour.store.DatabaseClock;
import dev.dropfour.store.Housekeeping;
import dev.dropfour.store.QueryBatcher;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.scheduler.Scheduled;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntSupplier;

/** Does what time brings, with no request. Every replica runs it; a conditional write makes each time-out count once. */
@Singleton
class Sweeper {
    private final Housekeeping housekeeping;
    private final Games games;
    private final DatabaseClock clock;
    private final Settings settings;
    private volatile boolean stopping;

    Sweeper(Housekeeping housekeeping, Games games, DatabaseClock clock, Settings settings) {
        this.housekeeping = housekeeping;
        this.games = games;
        this.clock = clock;
        this.settings = settings;
    }

    @Scheduled(
            every = "1s",
            delayed = "1s",
            concurrentExecution = SKIP,
            skipExecutionIf = Scheduled.ApplicationNotRunning.class)
    void endLapsedGames() {
        inBatches("Ending lapsed games", () -> {
            Instant now = clock.instant();
            List<String> ids = new ArrayList<>(housekeeping.overdue(now, now.minus(settings.idleAfter())));
            // In another order on each replica, so that they share the work rather than race for it.
            Collections.shuffle(ids);
            int ended = 0;
            for (int from = 0; from < ids.size() && !stopping; from += QueryBatcher.BATCH_SIZE) {
                ended += games.endIfOverdue(ids.subList(from, Math.min(ids.size(), from + QueryBatcher.BATCH_SIZE)));
            }
            return ended;
        });
    }

    @Scheduled(
            every = "10s",
            delayed = "5s",
            concurrentExecution = SKIP,
            skipExecutionIf = Scheduled.ApplicationNotRunning.class)
    void eraseWhatIsPastKeeping() {
        inBatches("Erasing expired replies", housekeeping::eraseExpiredReplies);
        settings.retention()
                .ifPresent(retention -> inBatches(
                        "Erasing old games",
                        () -> housekeeping.eraseGamesFinishedBefore(
                                clock.instant().minus(retention))));
    }

    @Scheduled(
            every = "1s",
            delayed = "1s",
            concurrentExecution = SKIP,
            skipExecutionIf = Scheduled.ApplicationNotRunning.class)
    void addUpScores() {
        inBatches("Adding up scores", housekeeping::addUpScores);
    }

    void stop(@Observes ShutdownEvent event) {
        stopping = true;
    }

    private void inBatches(String work, IntSupplier batch) {
        try {
            int handled;
            do {
                handled = batch.getAsInt();
            } while (handled >= Housekeeping.BATCH && !stopping);
        } catch (RuntimeException e) {
            // Shutdown does not wait for a sweep, and closes the database beneath it.
            if (!stopping) {
                BackgroundFailures.report(work, e);
            }
        }
    }
}
