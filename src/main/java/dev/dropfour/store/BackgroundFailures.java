package dev.dropfour.store;

import io.quarkus.logging.Log;

/** Logs a failure of background work, which is retried anyway: quietly if the database is merely away. */
public final class BackgroundFailures {
    private BackgroundFailures() {}

    public static void report(String work, Throwable failure) {
        if (Database.isUnavailable(failure)) {
            Log.debugf("%s paused: the database is unavailable", work);
        } else if (Database.isTimeout(failure)) {
            Log.warnf("%s took too long in the database, and will be tried again", work);
        } else {
            Log.errorf(failure, "%s failed", work);
        }
    }
}
