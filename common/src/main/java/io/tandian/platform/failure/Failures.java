package io.tandian.platform.failure;

import cn.hutool.core.exceptions.ExceptionUtil;
import io.tandian.common.api.ApiException;
import io.tandian.common.api.ErrorCode;
import java.io.IOException;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeoutException;
import org.springframework.dao.DataAccessResourceFailureException;
import org.springframework.dao.RecoverableDataAccessException;
import org.springframework.dao.TransientDataAccessException;
import org.springframework.data.redis.RedisSystemException;
import org.springframework.transaction.TransactionException;

/** Decides what a client is told about a failure that is not its own fault. */
public final class Failures {

    private static final FailureLog failures = new FailureLog(Failures.class);

    private static final List<Class<? extends Exception>> OUTAGES = List.of(
            IOException.class,
            TimeoutException.class,
            io.lettuce.core.RedisException.class,
            RedisSystemException.class,
            DataAccessResourceFailureException.class,
            RecoverableDataAccessException.class,
            TransientDataAccessException.class,
            TransactionException.class);

    /** The errors of a MySQL that takes no writes, as during a switchover. */
    private static final Set<Integer> MYSQL_READ_ONLY = Set.of(1290, 1836);

    private Failures() {}

    /** Logs the failure, and calls it an outage if something outside this process is behind it. */
    public static ApiException explain(Throwable failure) {
        if (ExceptionUtil.getThrowableList(failure).stream().anyMatch(Failures::isOutage)) {
            return unavailable(failure);
        }
        failures.error(failure, "A request failed");
        return new ApiException(ErrorCode.INTERNAL_ERROR);
    }

    /** Logs a failure that is known to be an outage. */
    public static ApiException unavailable(Throwable failure) {
        failures.warn(failure, "A dependency failed");
        return new ApiException(ErrorCode.UNAVAILABLE);
    }

    public static <T extends Throwable> Optional<T> cause(Throwable failure, Class<T> type) {
        return ExceptionUtil.getThrowableList(failure).stream()
                .filter(type::isInstance)
                .map(type::cast)
                .findFirst();
    }

    private static boolean isOutage(Throwable failure) {
        return (failure instanceof SQLException refusal && MYSQL_READ_ONLY.contains(refusal.getErrorCode()))
                || OUTAGES.stream().anyMatch(type -> type.isInstance(failure));
    }
}
