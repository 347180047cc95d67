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
import org.junit.jupiter.api.Test;

class StoresIT {

    @Test
    void dataSurvivesSigkill() throws Exception {
        try (var stack = TestStack.start(Part.MYSQL, Part.REDIS)) {
            try (var database = stack.database(Part.BLOG_SERVICE);
                    var sql = database.createStatement()) {
                sql.execute("CREATE TABLE note (text VARCHAR(10))");
                sql.execute("INSERT INTO note VALUES ('好吃🍜')");
            }
            redis(stack, "INCRBY count 41");

            stack.kill(Part.MYSQL);
            stack.kill(Part.REDIS);
            stack.resume(Part.MYSQL);
            stack.resume(Part.REDIS);

            try (var database = stack.database(Part.BLOG_SERVICE);
                    var sql = database.createStatement();
                    var rows = sql.executeQuery("SELECT text FROM note")) {
                assertThat(rows.next()).isTrue();
                assertThat(rows.getString(1)).isEqualTo("好吃🍜");
            }
            assertThat(redis(stack, "INCR count")).isEqualTo(":42");
        }
    }

    @Test
    void mysqlLetsAServiceIntoItsOwnSchemaAndNobodyElse() throws SQLException {
        try (var stack = TestStack.start(Part.MYSQL);
                var database = stack.database(Part.BLOG_SERVICE);
                var sql = database.createStatement()) {
            assertThatThrownBy(() -> sql.execute("USE tandian_social")).hasMessageContaining("denied");

            var url = "jdbc:mysql://127.0.0.1:" + stack.port(Part.MYSQL);
            // To hide which accounts exist, MySQL may refuse one by blaming an authentication plugin.
            assertThatThrownBy(
                            () -> DriverManager.getConnection(url, "root", "").close())
                    .hasMessageFindingMatch("Access denied|Plugin .* is not loaded");
        }
    }

    @Test
    void redisRefusesACommandAcrossSlots() throws IOException {
        try (var stack = TestStack.start(Part.REDIS)) {
            assertThat(redis(stack, "SINTER a b")).startsWith("-CROSSSLOT");
        }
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
