package dev.dropfour.db;

import jakarta.inject.Singleton;
import org.eclipse.microprofile.config.Config;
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
        database.setUrl(config.getValue("quarkus.datasource.jdbc.url", String.class));
        config.getOptionalValue("quarkus.datasource.username", String.class).ifPresent(database::setUser);
        config.getOptionalValue("quarkus.datasource.password", String.class).ifPresent(database::setPassword);
        database.setApplicationName(name);
        database.setLoginTimeout(LOGIN_SECONDS);
        database.setPrepareThreshold(0);
        return database;
    }
}
