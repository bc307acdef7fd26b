package dev.dropfour.games.storage;

import static java.util.Objects.requireNonNull;

import jakarta.persistence.Column;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A column of the game table for the plain JDBC statements, derived from its field in {@link GameRow}. */
record GameColumn(Field field, String name, Type type) {
    enum Type {
        TEXT,
        INTEGER,
        BIGINT,
        BOOLEAN,
        TIMESTAMPTZ
    }

    private static final Map<Class<?>, Type> TYPES = Map.of(
            String.class, Type.TEXT,
            int.class, Type.INTEGER,
            Integer.class, Type.INTEGER,
            long.class, Type.BIGINT,
            Long.class, Type.BIGINT,
            boolean.class, Type.BOOLEAN,
            Instant.class, Type.TIMESTAMPTZ);

    /** Hibernate's own fields are transient. */
    static final List<GameColumn> ALL = Arrays.stream(GameRow.class.getDeclaredFields())
            .filter(field -> !Modifier.isTransient(field.getModifiers()) && !Modifier.isStatic(field.getModifiers()))
            .map(GameColumn::of)
            .toList();

    static final List<GameColumn> INSERTED = where(Column::insertable);

    /** The id, and the columns that a new version of a game may change. */
    static final List<GameColumn> UPDATED = where(Column::updatable);

    static String join(List<GameColumn> columns, Function<GameColumn, String> sql) {
        return columns.stream().map(sql).collect(Collectors.joining(", "));
    }

    /** The row's value as PostgreSQL reads it from text. */
    @Nullable
    String text(GameRow row) {
        try {
            return Objects.toString(field.get(row), null);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }

    void read(ResultSet result, int index, GameRow row) throws SQLException {
        Object value = switch (type) {
            case TEXT -> result.getString(index);
            case INTEGER -> (Object) result.getInt(index);
            case BIGINT -> (Object) result.getLong(index);
            case BOOLEAN -> (Object) result.getBoolean(index);
            case TIMESTAMPTZ -> result.getObject(index, OffsetDateTime.class);
        };
        try {
            if (!result.wasNull()) {
                field.set(row, value instanceof OffsetDateTime time ? time.toInstant() : value);
            }
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }

    private static List<GameColumn> where(Predicate<Column> allowed) {
        return ALL.stream()
                .filter(column -> Stream.ofNullable(column.field.getAnnotation(Column.class))
                        .allMatch(allowed))
                .toList();
    }

    private static GameColumn of(Field field) {
        field.setAccessible(true);
        String name = field.getName().replaceAll("[A-Z]", "_$0").toLowerCase(Locale.ROOT);
        return new GameColumn(field, name, requireNonNull(TYPES.get(field.getType()), name));
    }
}
