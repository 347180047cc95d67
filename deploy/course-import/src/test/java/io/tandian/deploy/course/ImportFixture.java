package io.tandian.deploy.course;

import static org.assertj.core.api.Assertions.assertThat;

import io.tandian.deploy.local.Part;
import io.tandian.deploy.local.TestStack;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A migrated, empty Tandian, and a course database made of tb_* tables that share stats-service's schema. */
abstract class ImportFixture {

    static final TestStack STACK = TestStack.start(Part.MYSQL, Part.REDIS);
    static final Part COURSE = Part.STATS_SERVICE;

    private static final Map<String, String> TARGET = STACK.asImportTarget();
    private static final List<Part> SERVICES =
            List.of(Part.SOCIAL_SERVICE, Part.BLOG_SERVICE, Part.GEO_SERVICE, Part.STATS_SERVICE);
    private static final String TIMES = "create_time DATETIME DEFAULT '2022-01-11 16:05:47', update_time DATETIME";

    @TempDir
    Path scratch;

    @BeforeEach
    void startEmpty() {
        for (Part service : SERVICES) {
            String prefix = "TANDIAN_TARGET_" + service.name().replace("SERVICE", "");
            Flyway flyway = Flyway.configure()
                    .dataSource(
                            TARGET.get(prefix + "URL"), TARGET.get(prefix + "USER"), TARGET.get(prefix + "PASSWORD"))
                    .locations("filesystem:../../"
                            + service.name().toLowerCase(Locale.ROOT).replace('_', '-')
                            + "/src/main/resources/db/migration")
                    .cleanDisabled(false)
                    .load();
            flyway.clean();
            flyway.migrate();
        }
        Stream.of(
                        "tb_user (id BIGINT PRIMARY KEY, phone VARCHAR(11), nick_name TEXT, icon TEXT",
                        "tb_user_info (user_id BIGINT PRIMARY KEY, city TEXT, introduce TEXT, gender TINYINT(1), birthday DATE",
                        "tb_follow (id BIGINT PRIMARY KEY, user_id BIGINT, follow_user_id BIGINT",
                        "tb_shop_type (id BIGINT PRIMARY KEY, name TEXT, icon TEXT, sort INT",
                        "tb_shop (id BIGINT PRIMARY KEY, name TEXT, type_id BIGINT, images TEXT, area TEXT, address TEXT, x DOUBLE, "
                                + "y DOUBLE, avg_price BIGINT, sold INT, comments INT, score INT, open_hours TEXT",
                        "tb_blog (id BIGINT PRIMARY KEY, shop_id BIGINT, user_id BIGINT, title TEXT, images TEXT, content TEXT, liked INT",
                        "tb_blog_comments (id BIGINT PRIMARY KEY, user_id BIGINT, blog_id BIGINT, parent_id BIGINT, answer_id BIGINT, "
                                + "content TEXT, status TINYINT(1)")
                .forEach(table -> sql(COURSE, "CREATE TABLE " + table + ", " + TIMES + ")"));
    }

    /** The importer as an operator runs it: a process of its own, in a 512 MB heap. */
    Process launch(String... arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx512m",
                "-XX:+UseSerialGC",
                "-Duser.timezone=America/New_York",
                "-cp",
                System.getProperty("java.class.path"),
                CourseImport.class.getName(),
                "--mysql",
                TARGET.get("TANDIAN_TARGET_STATS_URL"),
                "--user",
                TARGET.get("TANDIAN_TARGET_STATS_USER")));
        command.addAll(List.of(arguments));
        ProcessBuilder process = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(scratch.resolve("output").toFile());
        process.environment().putAll(TARGET);
        process.environment().put("COURSE_MYSQL_PASSWORD", TARGET.get("TANDIAN_TARGET_STATS_PASSWORD"));
        return process.start();
    }

    /** Runs it to its end, and returns what it printed. */
    String run(int exitCode, String... arguments) throws IOException, InterruptedException {
        int actual = launch(arguments).waitFor();
        String output = Files.readString(scratch.resolve("output"));
        assertThat(actual).as(output).isEqualTo(exitCode);
        return output;
    }

    static Path images() {
        return Path.of(TARGET.get("TANDIAN_TARGET_IMAGES"));
    }

    /** A checksum of every table, the course's too. */
    static List<String> everythingStored() {
        return SERVICES.stream()
                .flatMap(service -> sql(service, "SHOW TABLES").stream()
                        // Each run adds a request to count the posts to the outbox.
                        .filter(table -> !table.startsWith("flyway") && !table.equals("outbox"))
                        .map(table -> table + "|" + checksumOf(service, table)))
                .toList();
    }

    /** Without the time at which MySQL wrote each row, and the deployment's random name. */
    private static int checksumOf(Part service, String table) {
        String columns =
                sql(service, "SHOW COLUMNS FROM " + table + " WHERE Field NOT IN ('changed_at', 'deployment')").stream()
                        .map(column -> "`" + column.substring(0, column.indexOf('|')) + "`")
                        .collect(Collectors.joining(","));
        return sql(service, "SELECT " + columns + " FROM " + table).stream()
                .sorted()
                .toList()
                .hashCode();
    }

    /** Each row as its values, joined by "|". */
    static List<String> sql(Part service, String sql) {
        try (Connection connection = STACK.database(service);
                Statement statement = connection.createStatement()) {
            List<String> rows = new ArrayList<>();
            for (ResultSet result = statement.execute(sql) ? statement.getResultSet() : null;
                    result != null && result.next(); ) {
                StringJoiner row = new StringJoiner("|");
                for (int column = 1; column <= result.getMetaData().getColumnCount(); column++) {
                    row.add(result.getString(column));
                }
                rows.add(row.toString());
            }
            return rows;
        } catch (SQLException e) {
            throw new IllegalStateException(sql, e);
        }
    }
}
