package dev.dropfour.db;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Part of a list, and the cursor that leads to the rest, if there is more. */
public record Page<T>(List<T> items, @Nullable String nextCursor) {
    /** Makes a page from a query that asked for one row more than the limit. */
    public static <R, T> Page<T> of(List<R> rows, int limit, Function<R, Optional<T>> item, Function<R, String> place) {
        String next = rows.size() > limit ? Cursor.write(place.apply(rows.get(limit - 1))) : null;
        return new Page<>(
                rows.stream()
                        .limit(limit)
                        .flatMap(row -> item.apply(row).stream())
                        .toList(),
                next);
    }
}
