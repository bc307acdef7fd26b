package dev.dropfour.tools.solver;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Response times, summed up in one line. */
final class Latencies {
    private final List<Long> nanos = new ArrayList<>();

    void add(long time) {
        nanos.add(time);
    }

    /** The least time, in milliseconds, that this percentage of the responses kept within. */
    double percentile(int percent) {
        Collections.sort(nanos);
        return nanos.get((nanos.size() * percent + 99) / 100 - 1) / 1e6;
    }

    @Override
    public String toString() {
        if (nanos.isEmpty()) {
            return "no positions";
        }
        double mean = nanos.stream().mapToLong(Long::longValue).sum() / 1e6 / nanos.size();
        return "%5d positions, ms: mean %7.1f  median %7.1f  p99 %7.1f  worst %7.1f"
                .formatted(nanos.size(), mean, percentile(50), percentile(99), percentile(100));
    }
}
