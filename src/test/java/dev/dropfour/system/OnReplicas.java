package dev.dropfour.system;

import dev.dropfour.harness.Client;
import dev.dropfour.harness.Postgres;
import dev.dropfour.harness.Replicas;
import dev.dropfour.harness.Service;
import java.sql.SQLException;
import java.util.UUID;
import org.junit.jupiter.api.extension.RegisterExtension;

/** What a test of two replicas on one database has at hand. */
abstract class OnReplicas {
    @RegisterExtension
    static final Replicas REPLICAS = Replicas.SHARED;

    final Postgres postgres = REPLICAS.postgres;
    final Service a = REPLICAS.a;
    final Service b = REPLICAS.b;
    final Client onA = a.client();
    final Client onB = b.client();
    final Client botOnA = onA.as(Replicas.APP_KEY);
    final Client botOnB = onB.as(Replicas.APP_KEY);

    static String fresh() {
        return UUID.randomUUID().toString();
    }

    /** Games that earlier tests left would otherwise time out, and be counted, in the middle of this one. */
    void postponeDeadlines() throws SQLException {
        postgres.sql("update game set deadline = deadline + interval '1 day' where deadline is not null");
    }

    double onBoth(String metric) {
        return a.metric(metric) + b.metric(metric);
    }
}
