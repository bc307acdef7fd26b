package dev.dropfour.play;

import dev.dropfour.game.Game;
import dev.dropfour.store.Change;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.inject.Singleton;
import org.jspecify.annotations.Nullable;

/** Counts what was committed. */
@Singleton
class PlayMetrics {
    private final Counter moves;
    private final Counter started;
    private final Counter finished;

    PlayMetrics(MeterRegistry registry) {
        moves = Counter.builder("dropfour.moves")
                .description("Discs dropped, by people and computers")
                .register(registry);
        started = Counter.builder("dropfour.games.started")
                .description("Games created")
                .register(registry);
        finished = Counter.builder("dropfour.games.finished")
                .description("Games that came to an end")
                .register(registry);
    }

    void count(@Nullable Game before, Change change) {
        Game updated = change.updated();
        if (before != null && updated != null) {
            moves.increment(
                    Math.max(0, updated.position().discs() - before.position().discs()));
            finished.increment(updated.isOver() && !before.isOver() ? 1 : 0);
        }
        Game created = change.created();
        if (created != null) {
            started.increment();
            moves.increment(created.position().discs() - created.terms().setupDiscs());
            finished.increment(created.isOver() ? 1 : 0);
        }
    }
}
