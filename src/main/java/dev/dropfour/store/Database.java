package dev.dropfour.store;

import io.quarkus.narayana.jta.QuarkusTransaction;
import jakarta.inject.Singleton;
import jakarta.persistence.PersistenceException;
import jakarta.transaction.HeuristicMixedException;
import jakarta.transaction.RollbackException;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import javax.sql.DataSource;
import org.hibernate.SessionFactory;
import org.hibernate.StatelessSession;
import org.hibernate.jdbc.ReturningWork;
import org.hibernate.query.NativeQuery;
import org.jspecify.annotations.Nullable;

/** The way to the database. Outside {@link #transaction} each statement commits itself, in one round trip. */
@Singleton
public class Database {
    /** SQL states of a server that is out of reach, out of resources, going down, or a standby. */
    private static final Pattern UNAVAILABLE = Pattern.compile("08...|53...|57...|25006");

    private final Breaker breaker = new Breaker(this::ping);
    private final SessionFactory sessions;
    private final DataSource connections;

    Database(SessionFactory sessions, DataSource connections) {
        this.sessions = sessions;
        this.connections = connections;
    }

    /** Whether a failure means that the database cannot be used just now, rather than a fault of ours. */
    public static boolean isUnavailable(Throwable failure) {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            // The pool's own time-outs carry no state, and a failed commit keeps its cause out of the chain.
            if (cause instanceof RollbackException
                    || cause instanceof HeuristicMixedException
                    || (cause instanceof SQLException sql
                            && (sql.getSQLState() == null
                                    || UNAVAILABLE.matcher(sql.getSQLState()).matches()))) {
                return true;
            }
        }
        return false;
    }

    <T extends @Nullable Object> T call(Function<StatelessSession, T> work) {
        return breaker.call(() -> {
            try (StatelessSession session = sessions.openStatelessSession()) {
                return work.apply(session);
            }
        });
    }

    void run(Consumer<StatelessSession> work) {
        call(session -> {
            work.accept(session);
            return true;
        });
    }

    /** The rows of an SQL query with named parameters: each a value, or an array of them. */
    @SuppressWarnings("unchecked")
    <T> List<T> select(String sql, Map<String, Object> parameters) {
        // Told the type of the result, Hibernate never finds the query's plan again, and clogs its cache with copies.
        return (List<T>) call(session -> {
            NativeQuery<Object> query = session.createNativeQuery(sql, Object.class);
            parameters.forEach(query::setParameter);
            return query.getResultList();
        });
    }

    <T> T jdbc(ReturningWork<T> work) {
        return breaker.call(() -> onConnection(work));
    }

    /** For Panache, which finds its session through a transaction. */
    <T> T panache(Supplier<T> work) {
        return transaction(() -> breaker.call(work));
    }

    <T> T transaction(Callable<T> work) {
        return QuarkusTransaction.requiringNew().call(work);
    }

    private void ping() {
        onConnection(connection -> {
            try (Statement statement = connection.createStatement()) {
                return statement.execute("select 1");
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
}
