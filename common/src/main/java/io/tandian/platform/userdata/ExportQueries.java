package io.tandian.platform.userdata;

import io.tandian.common.api.ApiException;
import io.tandian.common.api.ApiTime;
import io.tandian.common.api.CursorPage;
import io.tandian.common.api.ErrorCode;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Clock;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.springframework.jdbc.core.simple.JdbcClient;

/**
 * The sections of a user's export that one service supplies, each as a query with the parameters {@code :user}, {@code
 * :after} and {@code :limit}. Its first column is a rising number above 0, by which it is paged. The other columns become
 * fields under their labels, and a label that ends in "Time" marks epoch milliseconds.
 */
public final class ExportQueries {

    private static final int PAGE = 100;

    private record Line(long key, Map<String, Object> fields) {}

    private final JdbcClient jdbc;
    private final Clock clock;
    private final Map<String, String> queries;

    public ExportQueries(JdbcClient jdbc, Clock clock, Map<String, String> queries) {
        this.jdbc = jdbc;
        this.clock = clock;
        this.queries = queries;
    }

    /** The first page follows the cursor 0. */
    public CursorPage<Map<String, Object>> page(String section, long userId, long cursor) {
        String query = queries.get(section);
        if (query == null) {
            throw new ApiException(ErrorCode.FIELD_WRONG_TYPE, "section", queries.keySet());
        }
        List<Line> lines = jdbc.sql(query)
                .params(Map.of("user", userId, "after", cursor, "limit", PAGE))
                .query((row, number) -> lineOf(row))
                .list();
        return new CursorPage<>(
                lines.stream().map(Line::fields).toList(),
                lines.size() < PAGE ? null : Long.toString(lines.get(PAGE - 1).key()));
    }

    private Line lineOf(ResultSet row) throws SQLException {
        Map<String, Object> fields = new LinkedHashMap<>();
        for (int column = 2; column <= row.getMetaData().getColumnCount(); column++) {
            String label = row.getMetaData().getColumnLabel(column);
            Object value = row.getObject(column);
            if (value != null) {
                fields.put(label, label.endsWith("Time") ? ApiTime.of(row.getLong(column), clock) : value);
            }
        }
        return new Line(row.getLong(1), fields);
    }
}
