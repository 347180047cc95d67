package io.tandian.platform.mysql;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.zaxxer.hikari.HikariDataSource;
import io.tandian.common.api.ErrorCode;
import io.tandian.deploy.local.Part;
import io.tandian.deploy.local.TestStack;
import io.tandian.deploy.local.Topology;
import io.tandian.platform.failure.Failures;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.JdbcTemplate;

class PrimaryDataSourceIT {

    @Test
    void aSwitchoverRefusesWritesAsAnOutageAndLeavesNoConnectionOnTheOldPrimary() {
        assumeTrue(TestStack.canReplicateMysql(), "Needs MySQL, not MariaDB");
        try (TestStack stack = TestStack.start(Topology.HOSTED, Map.of(), Part.MYSQL);
                HikariDataSource pool = poolOf(stack.environment(Part.STATS_SERVICE))) {
            JdbcTemplate jdbc = new JdbcTemplate(new PrimaryDataSource(pool));
            jdbc.execute("CREATE TABLE thing (id INT PRIMARY KEY)");
            jdbc.update("INSERT INTO thing VALUES (1)");

            stack.failovers().switchOverMysql(() -> {
                assertThat(Failures.explain(catchThrowable(() -> jdbc.update("INSERT INTO thing VALUES (2)")))
                                .code())
                        .isEqualTo(ErrorCode.UNAVAILABLE);
                assertThat(jdbc.queryForList("SELECT id FROM thing", Integer.class))
                        .containsExactly(1);
            });

            await().ignoreExceptions().until(() -> jdbc.update("INSERT INTO thing VALUES (3)") == 1);
            assertThat(IntStream.range(0, 100)
                            .parallel()
                            .mapToObj(i -> jdbc.queryForList("SELECT id FROM thing", Integer.class)))
                    .containsOnly(List.of(1, 3));
        }
    }

    private static HikariDataSource poolOf(Map<String, String> variables) {
        HikariDataSource pool = new HikariDataSource();
        pool.setJdbcUrl("jdbc:mysql://127.0.0.1:%s/%s"
                .formatted(variables.get("TANDIAN_MYSQL_PORT"), variables.get("TANDIAN_MYSQL_DATABASE")));
        pool.setUsername(variables.get("TANDIAN_MYSQL_USER"));
        pool.setPassword(variables.get("TANDIAN_MYSQL_PASSWORD"));
        pool.setTransactionIsolation("TRANSACTION_READ_COMMITTED");
        pool.setConnectionInitSql("SELECT 1");
        return pool;
    }
}
