package dev.dropfour.db;

import io.quarkus.flyway.FlywayConfigurationCustomizer;
import jakarta.inject.Singleton;
import org.flywaydb.core.api.MigrationVersion;
import org.flywaydb.core.api.configuration.FluentConfiguration;

/**
 * Has Flyway migrate with no time limit, and keep its history in two tables. Release 1.0 will not start if its table names a
 * migration that it does not know, and its replicas must be able to restart during an upgrade.
 */
@Singleton
class Migrations implements FlywayConfigurationCustomizer {
    private static final String FIRST_VERSION = "1";
    private static final String LATER_HISTORY = "schema_history";

    /** How long to wait for another replica that is migrating. */
    private static final int FOR_EVER = -1;

    private final DirectConnections connections;

    Migrations(DirectConnections connections) {
        this.connections = connections;
    }

    @Override
    public void customize(FluentConfiguration flyway) {
        flyway.dataSource(connections.named("dropfour-migration"))
                .lockRetryCount(FOR_EVER)
                .target(FIRST_VERSION)
                .load()
                .migrate();
        flyway.table(LATER_HISTORY)
                .baselineOnMigrate(true)
                .baselineVersion(FIRST_VERSION)
                .target(MigrationVersion.LATEST);
    }
}
