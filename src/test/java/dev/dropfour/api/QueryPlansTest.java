package dev.dropfour.api;

import static dev.dropfour.api.Callers.APP;
import static org.assertj.core.api.Assertions.assertThat;

import dev.dropfour.games.storage.ChangeLog;
import dev.dropfour.games.storage.Checkpoint;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.util.UUID;
import org.hibernate.SessionFactory;
import org.hibernate.engine.spi.SessionFactoryImplementor;
import org.junit.jupiter.api.Test;

/** A query whose plan Hibernate fails to find again gets slower with every call, as the copies pile up. */
@QuarkusTest
class QueryPlansTest {
    private static final int REPEATS = 20;

    @Inject
    SessionFactory sessions;

    @Inject
    ChangeLog changes;

    @Test
    void repeatedRequestsAddNoPlans() {
        tour();
        int before = plans();

        for (int i = 0; i < REPEATS; i++) {
            tour();
        }

        // Background work may meanwhile run a few queries for the first time.
        assertThat(plans() - before).isLessThan(REPEATS / 2);
    }

    private void tour() {
        Checkpoint start = changes.now("bot");
        APP.keyed(UUID.randomUUID().toString())
                .create("{'label': 'plans'}")
                .keyed(UUID.randomUUID().toString())
                .play("4");
        APP.get("/v1/games", "label", "plans").is(200);
        APP.get("/v1/players", "label", "plans").is(200);
        APP.get("/v1/players/nobody").is(200);
        assertThat(changes.between("bot", start, changes.now("bot"), ChangeLog.Entry.BEGINNING, 10))
                .isNotEmpty();
    }

    private int plans() {
        return sessions.unwrap(SessionFactoryImplementor.class)
                .getQueryEngine()
                .getInterpretationCache()
                .getNumberOfCachedQueryPlans();
    }
}
