package io.tandian.platform.mysql;

import com.zaxxer.hikari.HikariDataSource;
import com.zaxxer.hikari.util.DriverDataSource;
import com.zaxxer.hikari.util.UtilityElf;
import io.tandian.platform.load.Deadline;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.jdbc.datasource.DelegatingDataSource;

/**
 * Follows the primary through a switchover behind one address. The old primary turns read-only and keeps its
 * connections open, so a pool would use it for ever, and would cache what it reads there although newer writes exist.
 *
 * <p>From the moment a server is seen to be read-only, the pool is set aside and every connection is a new one, which
 * reaches whichever server has the address. When one of those can write, the pool is emptied and used again.
 */
final class PrimaryDataSource extends DelegatingDataSource {

    private static final Logger log = LoggerFactory.getLogger(PrimaryDataSource.class);

    /** A switchover must keep the old primary read-only for longer than this before the new one takes writes. */
    private static final Duration RECHECK = Duration.ofMillis(250);

    private static final Set<String> OFF = Set.of("0", "OFF");

    private final HikariDataSource pool;
    private final AtomicBoolean poolSetAside = new AtomicBoolean();
    private volatile long checkedAt = System.nanoTime() - RECHECK.toNanos();

    PrimaryDataSource(HikariDataSource pool) {
        super(pool);
        this.pool = pool;
    }

    @Override
    public Connection getConnection() throws SQLException {
        Deadline.requireTimeLeft();
        return poolSetAside.get() ? unpooled() : pooled();
    }

    private Connection pooled() throws SQLException {
        Connection connection = pool.getConnection();
        long now = System.nanoTime();
        if (now - checkedAt < RECHECK.toNanos()) {
            return connection;
        }
        if (!isReadOnly(connection)) {
            checkedAt = now;
            return connection;
        }
        connection.close();
        if (poolSetAside.compareAndSet(false, true)) {
            log.warn("MySQL is read-only, so writes are refused until a primary answers at its address");
        }
        return unpooled();
    }

    private Connection unpooled() throws SQLException {
        Connection connection = new DriverDataSource(
                        pool.getJdbcUrl(), null, pool.getDataSourceProperties(), pool.getUsername(), pool.getPassword())
                .getConnection();
        if (isReadOnly(connection)) {
            return setUp(connection);
        }
        connection.close();
        pool.getHikariPoolMXBean().softEvictConnections();
        if (poolSetAside.compareAndSet(true, false)) {
            log.info("MySQL takes writes again");
        }
        return pool.getConnection();
    }

    private Connection setUp(Connection connection) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            connection.setTransactionIsolation(UtilityElf.getTransactionIsolation(pool.getTransactionIsolation()));
            statement.execute(pool.getConnectionInitSql());
            return connection;
        } catch (SQLException e) {
            connection.close();
            throw e;
        }
    }

    /** Closes the connection if it cannot tell. Aurora's readers have only the second flag. */
    private static boolean isReadOnly(Connection connection) throws SQLException {
        try (Statement statement = connection.createStatement();
                ResultSet flags = statement.executeQuery("SELECT @@read_only, @@innodb_read_only")) {
            return flags.next() && !(OFF.contains(flags.getString(1)) && OFF.contains(flags.getString(2)));
        } catch (SQLException e) {
            connection.close();
            throw e;
        }
    }
}
