package io.tandian.deploy.course;

import static java.util.Objects.requireNonNullElse;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.atomic.AtomicLong;

/** The course's MySQL, read in one read-only snapshot, with SQL that 5.6 understands. */
final class Source implements AutoCloseable {

    @FunctionalInterface
    interface RowAction {
        void accept(ResultSet row) throws SQLException;
    }

    private final Connection connection;
    private final ZoneId zone;

    Source(Options options, String password, ZoneId zone) throws SQLException {
        Properties properties = new Properties();
        properties.putAll(Map.of(
                "user", options.user(),
                "password", password,
                "connectTimeout", "5000",
                "characterEncoding", "UTF-8",
                "tinyInt1isBit", "false",
                "zeroDateTimeBehavior", "CONVERT_TO_NULL",
                "allowPublicKeyRetrieval", "true"));
        // Old servers offer only TLS versions that Java refuses. An address with parameters of its own decides for
        // itself.
        String url = "jdbc:mysql://" + options.mysql() + (options.mysql().contains("?") ? "" : "?sslMode=DISABLED");
        this.connection = DriverManager.getConnection(url, properties);
        this.zone = zone;
        try (Statement statement = connection.createStatement()) {
            statement.execute("SET SESSION TRANSACTION ISOLATION LEVEL REPEATABLE READ");
            statement.execute("START TRANSACTION WITH CONSISTENT SNAPSHOT, READ ONLY");
        }
    }

    /** Streams a query with one row for each of the tally's table, and shows progress. */
    void scan(Tally table, String query, RowAction action) throws SQLException {
        AtomicLong total = new AtomicLong();
        forEach("SELECT COUNT(*) FROM " + table.name(), row -> total.set(row.getLong(1)));
        try (Progress progress = new Progress(table.name(), total.get())) {
            forEach(query, row -> {
                action.accept(row);
                progress.step();
            });
        }
    }

    void forEach(String query, RowAction action) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            // How Connector/J is told to stream.
            statement.setFetchSize(Integer.MIN_VALUE);
            try (ResultSet rows = statement.executeQuery(query)) {
                while (rows.next()) {
                    action.accept(rows);
                }
            }
        }
    }

    /** The course shows the server's wall-clock time, so that is what must read the same in Tandian's zone. */
    long millis(ResultSet row, String column) throws SQLException {
        LocalDateTime time = row.getObject(column, LocalDateTime.class);
        return time == null ? 0 : Math.max(0, time.atZone(zone).toInstant().toEpochMilli());
    }

    static String text(ResultSet row, String column) throws SQLException {
        return requireNonNullElse(row.getString(column), "");
    }

    @Override
    public void close() throws SQLException {
        connection.close();
    }
}
