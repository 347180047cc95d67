package io.tandian.deploy.course;

import java.sql.SQLException;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Refuses a target that holds anything but what an earlier run brought from this same source. */
record ForeignRows(Source source) {

    private static final int BATCH = 2_000;

    /** A row is the source's if its id is there with the same value in a column that no later edit changes. */
    void requireNone(TargetSchema schema, String table, String column, String sourceTable, String sourceColumn)
            throws SQLException {
        String after = "0";
        while (true) {
            List<String> rows = schema.column("SELECT CONCAT(id, ' ', %s) FROM %s WHERE id > %s ORDER BY id LIMIT %d"
                    .formatted(column, table, after, BATCH));
            if (rows.isEmpty()) {
                return;
            }
            String last = idOf(rows.get(rows.size() - 1));
            Set<String> foreign = new LinkedHashSet<>(rows);
            source.forEach(
                    "SELECT id, %s FROM %s WHERE id > %s AND id <= %s"
                            .formatted(sourceColumn, sourceTable, after, last),
                    row -> foreign.remove(row.getLong("id") + " "
                            + (sourceColumn.endsWith("_time")
                                    ? source.millis(row, sourceColumn)
                                    : Source.text(row, sourceColumn).stripTrailing())));
            if (!foreign.isEmpty()) {
                throw new ImportException(
                        "Tandian already holds %s %s, which is not the course's. Nothing was changed. For an empty one, run `./tandian down`, set TANDIAN_HOME to a new folder, and run `./tandian up --empty`."
                                .formatted(table, idOf(foreign.iterator().next())));
            }
            after = last;
        }
    }

    private static String idOf(String row) {
        return row.substring(0, row.indexOf(' '));
    }
}
