package io.tandian.common.visit;

import static java.util.stream.Collectors.joining;

import java.util.List;

/**
 * Consecutive days, for which a service is asked to count. The asker cuts them, so no service needs its zone.
 *
 * @param starts when each begins, and last when the one after them does
 */
public record Days(List<Long> starts) {

    public long from() {
        return starts.get(0);
    }

    public long until() {
        return starts.get(starts.size() - 1);
    }

    /** SQL for the day, from 0, of a row's {@code created_at}. It holds only numbers. */
    public String indexInSql() {
        return "INTERVAL(created_at, " + starts.stream().map(Object::toString).collect(joining(",")) + ") - 1";
    }
}
