package dev.dropfour.db;

import io.quarkus.narayana.jta.QuarkusTransaction;
import jakarta.inject.Singleton;
import jakarta.persistence.PersistenceException;
import jakarta.transaction.HeuristicMixedException;
import jakarta.transaction.RollbackException;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.Executor;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.hibernate.SessionFactory;
import org.hibernate.StatelessSession;
import org.hibernate.jdbc.ReturningWork;
import org.hibernate.query.MutationQuery;
import org.hibernate.query.NativeQuery;

/** The way to the database. Outside {@link #transaction} each statement commits itself, in one round trip. */
@Singleton
public class Database {
    /** SQL states of a server that is out of reach, out of resources, going down, or a standby. */
    private static final Pattern UNAVAILABLE = Pattern.compile("08...|53...|57P..|25006|25P03");

    /** SQL states of a statement that was cancelled for taking too long, for a lock, or to end a deadlock. */
    private static final Set<String> TIMED_OUT = Set.of("57014", "55P03", "40P01");

    private final Breaker breaker = new Breaker(this::ping);
    private final Executor readThread = QueryBatcher.newThread("reads");
    private final SessionFactory sessions;
    private final DataSource connections;
    private final Bulkhead reports;
    private final Bulkhead lockWaits;

    Database(
            SessionFactory sessions,
            DataSource connections,
            @ConfigProperty(name = "quarkus.datasource.jdbc.max-size") int poolSize) {
        this.sessions = sessions;
        this.connections = connections;
        reports = new Bulkhead(
                poolSize * 2 / 5,
                poolSize / 5,
                64,
                Duration.ofSeconds(2),
                "Too many lists and scoreboards are being worked out just now. Try again in a moment.");
        lockWaits = new Bulkhead(
                poolSize / 4,
                1,
                24,
                Duration.ofSeconds(1),
                "The game is locked just now, and nothing was stored. Try again in a moment.");
    }

    /** Whether a failure means that the database cannot be used just now, rather than a fault of ours. */
    public static boolean isUnavailable(Throwable failure) {
        // The pool's own time-outs carry no state. A commit whose outcome is unknown is reported as heuristic.
        return causes(failure)
                .anyMatch(cause -> cause instanceof HeuristicMixedException
                        || (cause instanceof SQLException sql
                                && (sql.getSQLState() == null
                                        || UNAVAILABLE
                                                .matcher(sql.getSQLState())
                                                .matches())));
    }

    /** Whether a database that is up gave up on one statement, which then had no effect. */
    public static boolean isTimeout(Throwable failure) {
        return causes(failure)
                .anyMatch(cause ->
                        cause instanceof SQLException sql && TIMED_OUT.contains(String.valueOf(sql.getSQLState())));
    }

    /** The rows of an SQL query with named parameters: each a value, or an array of them. */
    @SuppressWarnings("unchecked")
    public <T> List<T> select(String sql, Map<String, Object> parameters) {
        // Told the type of the result, Hibernate never finds the query's plan again, and clogs its cache with copies.
        return (List<T>) inSession(session -> {
            NativeQuery<Object> query = session.createNativeQuery(sql, Object.class);
            parameters.forEach(query::setParameter);
            return query.getResultList();
        });
    }

    /** Runs an SQL statement with named parameters, and says how many rows it changed. */
    public int execute(String sql, Map<String, Object> parameters) {
        return transaction(() -> inSession(session -> {
            MutationQuery statement = session.createNativeMutationQuery(sql);
            parameters.forEach(statement::setParameter);
            return statement.executeUpdate();
        }));
    }

    public <T> T jdbc(ReturningWork<T> work) {
        return breaker.call(() -> onConnection(work));
    }

    /** For the look-ups by key that nearly every request makes. They all share one thread. */
    public <Q, R> QueryBatcher<Q, R> batchedReads(Function<List<Q>, List<R>> statement) {
        return new QueryBatcher<>(readThread, statement);
    }

    /** For Panache, which finds its session through a transaction. */
    public <T> T panache(Supplier<T> work) {
        return transaction(() -> breaker.call(work));
    }

    /** Joins the thread's transaction, if it has one. */
    public <T> T transaction(Callable<T> work) {
        return QuarkusTransaction.joiningExisting().call(work);
    }

    /** For a query whose cost grows with the games that it covers. It waits behind others of the same share. */
    public <T> T report(String share, Supplier<T> query) {
        return reports.call(share, query);
    }

    /** For work that waits for someone else's lock on a row. */
    public <T> T awaitingLock(String rowId, Supplier<T> work) {
        return lockWaits.call(rowId, work);
    }

    void ping() {
        onConnection(connection -> {
            try (Statement statement = connection.createStatement()) {
                return statement.execute("select 1");
            }
        });
    }

    private <T> T inSession(Function<StatelessSession, T> work) {
        return breaker.call(() -> {
            try (StatelessSession session = sessions.openStatelessSession()) {
                return work.apply(session);
            }
        });
    }

    private <T> T onConnection(ReturningWork<T> work) {
        try (Connection connection = connections.getConnection()) {
            return work.execute(connection);
        } catch (SQLException e) {
            throw new PersistenceException(e);
        }
    }

    /** A failed commit has its cause among the suppressed. */
    private static Stream<Throwable> causes(Throwable failure) {
        return Stream.iterate(failure, Objects::nonNull, Throwable::getCause)
                .flatMap(cause -> cause instanceof RollbackException
                        ? Stream.of(cause.getSuppressed()).flatMap(Database::causes)
                        : Stream.of(cause));
    }
}
