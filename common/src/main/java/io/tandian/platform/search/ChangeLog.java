package io.tandian.platform.search;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import org.springframework.jdbc.core.simple.JdbcClient;

/** A {@link SearchSource}'s rows in the order of their last change. All times are MySQL's, so no two clocks have to agree. */
final class ChangeLog {

    /**
     * A place in that order.
     *
     * @param time in epoch seconds, to the microsecond
     */
    record Position(BigDecimal time, long id) {

        static final Position START = new Position(BigDecimal.ONE, 0);
    }

    /** @param settled whether every transaction that began before it has ended, so that no change can still appear before it */
    record Change(Position position, boolean settled) {}

    /** Longer than a transaction may take. */
    private static final int SETTLING_SECONDS = 15;

    private final JdbcClient jdbc;
    private final String table;

    ChangeLog(JdbcClient jdbc, String table) {
        this.jdbc = jdbc;
        this.table = table;
    }

    List<Change> after(Position position, int limit) {
        return jdbc.sql("""
                        SELECT UNIX_TIMESTAMP(changed_at), id, changed_at < NOW(6) - INTERVAL :settling SECOND
                        FROM %s FORCE INDEX (by_changed_at)
                        WHERE changed_at > FROM_UNIXTIME(:time) OR (changed_at = FROM_UNIXTIME(:time) AND id > :id)
                        ORDER BY changed_at, id LIMIT :limit
                        """.formatted(table))
                .params(Map.of(
                        "settling", SETTLING_SECONDS, "time", position.time(), "id", position.id(), "limit", limit))
                .query((row, number) ->
                        new Change(new Position(row.getBigDecimal(1), row.getLong(2)), row.getBoolean(3)))
                .list();
    }

    /** False if MySQL has gone back to before this position, as after a restore. */
    boolean reaches(Position position) {
        return position.equals(Position.START)
                || jdbc.sql("SELECT COUNT(*) FROM %s WHERE id = ? AND UNIX_TIMESTAMP(changed_at) >= ?".formatted(table))
                        .params(position.id(), position.time())
                        .query(Boolean.class)
                        .single();
    }
}
