package dev.dropfour.db;

import static java.util.Objects.requireNonNull;

import dev.dropfour.config.SettingsCheck;
import jakarta.inject.Singleton;
import java.util.Properties;
import org.eclipse.microprofile.config.Config;
import org.postgresql.PGProperty;
import org.postgresql.ds.PGSimpleDataSource;

/** Makes connections outside the pool, for work that its time-outs would cut short. */
@Singleton
public class DirectConnections {
    private static final int LOGIN_SECONDS = 5;

    private final Config config;

    DirectConnections(Config config) {
        this.config = config;
    }

    /** The name shows in {@code pg_stat_activity}. */
    public PGSimpleDataSource named(String name) {
        PGSimpleDataSource database = new PGSimpleDataSource();
        // setUrl would spell out every default too, and Flyway takes a third of a second to redact a URL so long.
        Properties given =
                org.postgresql.Driver.parseURL(config.getValue("quarkus.datasource.jdbc.url", String.class), null);
        SettingsCheck.require(
                given != null, "QUARKUS_DATASOURCE_JDBC_URL must look like jdbc:postgresql://host:5432/database.");
        for (PGProperty property : PGProperty.values()) {
            database.setProperty(property, requireNonNull(given).getProperty(property.getName()));
        }
        config.getOptionalValue("quarkus.datasource.username", String.class).ifPresent(database::setUser);
        config.getOptionalValue("quarkus.datasource.password", String.class).ifPresent(database::setPassword);
        database.setApplicationName(name);
        database.setLoginTimeout(LOGIN_SECONDS);
        database.setPrepareThreshold(0);
        return database;
    }
}
