package dev.dropfour.db;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import jakarta.transaction.RollbackException;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.Test;

@QuarkusTest
class DatabaseTest {
    @Inject
    Database database;

    @Inject
    Flyway flyway;

    /** By default Flyway gives up after 50 seconds. */
    @Test
    void aStartingReplicaWaitsForEverForAnotherThatMigrates() {
        assertThat(flyway.getConfiguration().getLockRetryCount()).isEqualTo(-1);
    }

    @Test
    void aCommitThatTheDatabaseRefusesIsNoOutage() {
        assertThatThrownBy(() -> database.transaction(() -> {
                    database.execute(
                            "create temporary table once (n integer unique deferrable initially deferred)", Map.of());
                    return database.execute("insert into once values (1), (1)", Map.of());
                }))
                .hasCauseInstanceOf(RollbackException.class)
                .matches(failure -> !Database.isUnavailable(failure));
    }

    @Test
    void aCommitOnALostConnectionIsAnOutage() {
        assertThatThrownBy(() -> database.transaction(() -> {
                    Object backend =
                            database.select("select pg_backend_pid()", Map.of()).get(0);
                    return CompletableFuture.supplyAsync(
                                    () -> database.select(
                                            "select pg_terminate_backend(:pid, 2000)", Map.of("pid", backend)),
                                    task -> new Thread(task).start())
                            .join();
                }))
                .matches(Database::isUnavailable);
    }
}
