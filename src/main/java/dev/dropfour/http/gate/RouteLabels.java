package dev.dropfour.http.gate;

import io.micrometer.core.instrument.config.MeterFilter;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;

/** Keeps ids out of the metrics. Quarkus labels a request that is answered before it finds a route with its whole path. */
@Singleton
class RouteLabels {
    @Produces
    @Singleton
    MeterFilter withoutIds() {
        return MeterFilter.replaceTagValues("uri", uri -> uri.replaceFirst(".*(/v1/(games|players))/+[^{/].*", "$1/*"));
    }
}
