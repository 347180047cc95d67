package io.tandian.e2e.support;

import static java.util.stream.Collectors.joining;

import io.tandian.deploy.local.Part;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;

/** Straight to a service's schema: to see what is stored, or to make what the API cannot. */
public record Sql(Part service) {

    public static final Sql SOCIAL = new Sql(Part.SOCIAL_SERVICE);
    public static final Sql BLOG = new Sql(Part.BLOG_SERVICE);
    public static final Sql GEO = new Sql(Part.GEO_SERVICE);
    public static final Sql STATS = new Sql(Part.STATS_SERVICE);

    /** A table of the numbers from 1 to 100,000, in a column {@code n}. */
    public static final String NUMBERS = """
            (WITH d (i) AS (SELECT 0 UNION SELECT 1 UNION SELECT 2 UNION SELECT 3 UNION SELECT 4 UNION SELECT 5
                            UNION SELECT 6 UNION SELECT 7 UNION SELECT 8 UNION SELECT 9)
             SELECT 1 + a.i + 10 * b.i + 100 * c.i + 1000 * e.i + 10000 * f.i AS n FROM d a, d b, d c, d e, d f) numbers""";

    public void run(String sql, Object... values) {
        rows(sql, values);
    }

    public long number(String sql, Object... values) {
        return Long.parseLong(rows(sql, values).get(0).get(0));
    }

    /** Changes whenever any row of any table does. */
    public List<List<String>> checksums() {
        return rows("CHECKSUM TABLE "
                + rows("SHOW TABLES").stream().map(row -> row.get(0)).collect(joining(",")));
    }

    public List<List<String>> rows(String sql, Object... values) {
        try (Connection connection = Tandian.STACK.database(service);
                PreparedStatement statement = connection.prepareStatement(sql)) {
            for (int i = 0; i < values.length; i++) {
                statement.setObject(i + 1, values[i]);
            }
            List<List<String>> rows = new ArrayList<>();
            if (statement.execute()) {
                ResultSet result = statement.getResultSet();
                while (result.next()) {
                    List<String> row = new ArrayList<>();
                    for (int column = 1; column <= result.getMetaData().getColumnCount(); column++) {
                        row.add(result.getString(column));
                    }
                    rows.add(row);
                }
            }
            return rows;
        } catch (SQLException e) {
            throw new IllegalStateException(sql, e);
        }
    }
}
