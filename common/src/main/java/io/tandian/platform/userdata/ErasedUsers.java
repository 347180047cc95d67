package io.tandian.platform.userdata;

import java.time.Clock;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import org.springframework.jdbc.core.simple.JdbcClient;

/**
 * The users whom a service has erased, or is erasing. Their ids stay for good, so that a late event cannot bring anything
 * back. A service that uses this imports it and {@link Eraser}, and has an {@code erased_user} table.
 */
public class ErasedUsers {

    /** The next step of one user's erasure. */
    record Due(long userId, long dueAt, int passesDone) {}

    private final JdbcClient jdbc;
    private final Clock clock;

    ErasedUsers(JdbcClient jdbc, Clock clock) {
        this.jdbc = jdbc;
        this.clock = clock;
    }

    /** Starts the erasure, unless it has been started. */
    public void add(long userId) {
        jdbc.sql("INSERT IGNORE INTO erased_user (user_id, due_at) VALUES (?, ?)")
                .params(userId, clock.millis())
                .update();
    }

    public boolean contains(long userId) {
        return !among(List.of(userId)).isEmpty();
    }

    public Set<Long> among(Collection<Long> userIds) {
        return userIds.isEmpty()
                ? Set.of()
                : jdbc.sql("SELECT user_id FROM erased_user WHERE user_id IN (:ids)")
                        .param("ids", userIds)
                        .query((row, number) -> row.getLong(1))
                        .set();
    }

    List<Due> due(int limit) {
        return jdbc.sql(
                        "SELECT user_id, due_at, passes_done FROM erased_user WHERE due_at <= ? ORDER BY due_at LIMIT ?")
                .params(clock.millis(), limit)
                .query(Due.class)
                .list();
    }

    /** Whether this replica is the one to take the step. If it dies, the step is due again after the given time. */
    boolean claim(Due step, Duration time) {
        return jdbc.sql("UPDATE erased_user SET due_at = ? WHERE user_id = ? AND due_at = ?")
                        .params(clock.millis() + time.toMillis(), step.userId(), step.dueAt())
                        .update()
                == 1;
    }

    void schedule(long userId, int passesDone, Duration wait) {
        jdbc.sql("UPDATE erased_user SET due_at = ?, passes_done = ? WHERE user_id = ?")
                .params(clock.millis() + wait.toMillis(), passesDone, userId)
                .update();
    }

    void finish(long userId) {
        jdbc.sql("UPDATE erased_user SET due_at = NULL, passes_done = passes_done + 1 WHERE user_id = ?")
                .param(userId)
                .update();
    }
}
