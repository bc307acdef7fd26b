package dev.dropfour.db;

import io.quarkus.flyway.FlywayConfigurationCustomizer;
import jakarta.inject.Singleton;
import jakarta.persistence.PersistenceException;
import org.flywaydb.core.api.MigrationVersion;
import org.flywaydb.core.api.configuration.FluentConfiguration;

/**
 * Migrates the database at the start, with no time limit, unless one query shows that there is nothing to do. The history is in two tables:
 * release 1.0 will not start if its own names a migration that it does not know, and its replicas must be able to restart during an upgrade.
 */
@Singleton
class Migrations implements FlywayConfigurationCustomizer {
    private static final String FIRST_VERSION = "1";

    /** How long to wait for another replica that is migrating. */
    private static final int FOR_EVER = -1;

    private final DirectConnections connections;
    private final Database database;

    Migrations(DirectConnections connections, Database database) {
        this.connections = connections;
        this.database = database;
    }

    @Override
    public void customize(FluentConfiguration flyway) {
        flyway.dataSource(connections.named("dropfour-migration")).lockRetryCount(FOR_EVER);
        // They are numbered from 1, with no gap.
        if (!hasRun(flyway.getResourceProvider()
                .getResources("V", new String[] {".sql"})
                .size())) {
            flyway.target(FIRST_VERSION).load().migrate();
            flyway.table("schema_history")
                    .baselineOnMigrate(true)
                    .baselineVersion(FIRST_VERSION)
                    .target(MigrationVersion.LATEST)
                    .load()
                    .migrate();
        }
    }

    private boolean hasRun(int version) {
        try {
            return database.sql("select from schema_history where version = :version and success")
                    .with("version", String.valueOf(version))
                    .hasRows();
        } catch (PersistenceException newOrAway) {
            return false;
        }
    }
}
