package dev.dropfour.live;

import dev.dropfour.store.Database;
import io.quarkus.logging.Log;

/** Logs a failure of background work, which is retried anyway: quietly if the database is merely away. */
public final class Outage {
    private Outage() {}

    public static void report(String work, Exception failure) {
        if (Database.isUnavailable(failure)) {
            Log.debugf("%s paused: the database is unavailable", work);
        } else {
            Log.errorf(failure, "%s failed", work);
        }
    }
}
