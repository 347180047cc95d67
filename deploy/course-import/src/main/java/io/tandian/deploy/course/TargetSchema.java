package io.tandian.deploy.course;

import io.tandian.common.blog.PostSnapshotRequested;
import io.tandian.common.event.EventType;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One service's schema. In a dry run it is only ever read. */
final class TargetSchema implements AutoCloseable {

    private static final int BATCH = 2_000;

    private final Connection connection;
    private final boolean dryRun;

    TargetSchema(Connection connection, boolean dryRun) {
        this.connection = connection;
        this.dryRun = dryRun;
    }

    void execute(String sql) throws SQLException {
        if (!dryRun) {
            try (Statement statement = connection.createStatement()) {
                statement.execute(sql);
            }
        }
    }

    /** Has the schema's service ask blog-service for all posts, since imported ones raise no events. */
    void requestSnapshot(EventType<PostSnapshotRequested> request) throws SQLException {
        execute(
                "INSERT INTO outbox (topic, tag, body, created_at, due_at) VALUES ('%s', '%s', '{\"afterId\":0}', UNIX_TIMESTAMP() * 1000, 0)"
                        .formatted(request.topic(), request.tag()));
    }

    List<String> column(String query) throws SQLException {
        List<String> values = new ArrayList<>();
        try (Statement statement = connection.createStatement();
                ResultSet rows = statement.executeQuery(query)) {
            while (rows.next()) {
                values.add(rows.getString(1));
            }
        }
        return values;
    }

    /** A row that is already there stays as it is, which is what makes a second run safe. */
    Inserts into(String table, String columns) throws SQLException {
        String first = columns.substring(0, columns.indexOf(','));
        return into(table, columns, first + " = " + first);
    }

    Inserts into(String table, String columns, String onDuplicate) throws SQLException {
        return new Inserts(connection.prepareStatement("INSERT INTO %s (%s) VALUES (%s) ON DUPLICATE KEY UPDATE %s"
                .formatted(table, columns, columns.replaceAll("\\w+", "?"), onDuplicate)));
    }

    @Override
    public void close() throws SQLException {
        connection.close();
    }

    /** Rows on their way into a table. Each batch commits by itself. */
    final class Inserts implements AutoCloseable {

        private final PreparedStatement statement;
        private int waiting;

        private Inserts(PreparedStatement statement) {
            this.statement = statement;
        }

        void add(@Nullable Object... values) throws SQLException {
            if (dryRun) {
                return;
            }
            for (int i = 0; i < values.length; i++) {
                statement.setObject(i + 1, values[i]);
            }
            statement.addBatch();
            if (++waiting % BATCH == 0) {
                statement.executeBatch();
            }
        }

        @Override
        public void close() throws SQLException {
            try (statement) {
                statement.executeBatch();
            }
        }
    }
}
