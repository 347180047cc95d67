package io.tandian.common.api;

import static java.util.stream.Collectors.joining;

import java.util.Collection;

/** Writes ids into SQL, where binding thousands of them would cost more than the query. They are numbers, so that is safe. */
public final class SqlIds {

    private SqlIds() {}

    /** For {@code IN (…)}. With no ids it gives 0, which nothing has. */
    public static String of(Collection<Long> ids) {
        return ids.isEmpty() ? "0" : ids.stream().map(Object::toString).collect(joining(","));
    }
}
