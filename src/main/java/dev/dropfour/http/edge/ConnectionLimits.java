package dev.dropfour.http.edge;

import dev.dropfour.config.Capacity;
import jakarta.inject.Singleton;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;

/** Bounds what all connections hold together: their number, and the input that they have sent and not had answered. */
@Singleton
class ConnectionLimits {
    private final Set<ConnectionGuard> open = ConcurrentHashMap.newKeySet();
    private final AtomicLong unansweredBytes = new AtomicLong();
    private final int mostConnections;

    ConnectionLimits(Capacity capacity) {
        mostConnections = capacity.connections();
    }

    void add(ConnectionGuard connection) {
        open.add(connection);
        if (open.size() > mostConnections) {
            closeLongestIdle();
        }
    }

    void remove(ConnectionGuard connection) {
        open.remove(connection);
    }

    /** Says whether the total is still within bounds. */
    boolean addUnanswered(long bytes) {
        return unansweredBytes.addAndGet(bytes) <= Capacity.UNANSWERED_BYTES;
    }

    /** Refusing new connections instead would let one client lock out the rest. Many go at once, to spread the cost of sorting. */
    private void closeLongestIdle() {
        open.stream()
                .map(connection -> Map.entry(connection, connection.idleSince()))
                .filter(entry -> entry.getValue() != ConnectionGuard.NOT_IDLE)
                .sorted(Map.Entry.comparingByValue())
                .limit(mostConnections / 50 + 1)
                .map(Map.Entry::getKey)
                .forEach(connection -> {
                    open.remove(connection);
                    connection.close();
                });
    }
}
