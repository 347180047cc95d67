package io.tandian.deploy.local;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;

class StoresIT {

    private static final TestStack STACK = TestStack.start(Part.MYSQL, Part.REDIS);

    @AfterAll
    static void stop() {
        STACK.close();
    }

    @Test
    void dataSurvivesSigkill() throws Exception {

        try (var database = STACK.database(Part.BLOG_SERVICE);
                var sql = database.createStatement()) {
            sql.execute("CREATE TABLE note (text VARCHAR(10))");
            sql.execute("INSERT INTO note VALUES ('好吃🍜')");
        }
        redis(STACK, "INCRBY count 41");

        STACK.kill(Part.MYSQL);
        STACK.kill(Part.REDIS);
        STACK.resume(Part.MYSQL);
        STACK.resume(Part.REDIS);

        try (var database = STACK.database(Part.BLOG_SERVICE);
                var sql = database.createStatement();
                var rows = sql.executeQuery("SELECT text FROM note")) {
            assertThat(rows.next()).isTrue();
            assertThat(rows.getString(1)).isEqualTo("好吃🍜");
        }
        assertThat(redis(STACK, "INCR count")).isEqualTo(":42");
    }

    @Test
    void mysqlLetsAServiceIntoItsOwnSchemaAndNobodyElse() throws SQLException {
        try (var database = STACK.database(Part.BLOG_SERVICE);
                var sql = database.createStatement()) {
            assertThatThrownBy(() -> sql.execute("USE tandian_social")).hasMessageContaining("denied");

            var url = "jdbc:mysql://127.0.0.1:" + STACK.port(Part.MYSQL);
            // To hide which accounts exist, MySQL may refuse one by blaming an authentication plugin.
            assertThatThrownBy(
                            () -> DriverManager.getConnection(url, "root", "").close())
                    .hasMessageFindingMatch("Access denied|Plugin .* is not loaded");
        }
    }

    @Test
    void redisRefusesACommandAcrossSlots() throws IOException {

        assertThat(redis(STACK, "SINTER a b")).startsWith("-CROSSSLOT");
    }

    @Test
    void threeNodesFormAClusterThatSharesTheKeys() throws IOException {
        try (var stack = TestStack.start(new Topology(1, 3, false, false), Map.of(), Part.REDIS)) {
            assertThat(redis(stack, "INCR b")).isEqualTo(":1");
            assertThat(redis(stack, "INCR a"))
                    .isEqualTo(
                            "-MOVED 15495 127.0.0.1:" + stack.ports(Part.REDIS).get(2));
        }
    }

    private static String redis(TestStack stack, String command) throws IOException {
        try (var socket = Loopback.connect(stack.port(Part.REDIS))) {
            socket.getOutputStream().write((command + "\r\n").getBytes(UTF_8));
            return new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8)).readLine();
        }
    }
}
