package io.tandian.platform.mysql;

import io.tandian.platform.load.Deadline;
import java.sql.Connection;
import java.time.Duration;
import java.util.Optional;
import org.apache.ibatis.executor.statement.StatementHandler;
import org.apache.ibatis.plugin.Interceptor;
import org.apache.ibatis.plugin.Intercepts;
import org.apache.ibatis.plugin.Invocation;
import org.apache.ibatis.plugin.Signature;

/** Starts no statement for a caller who has gone, and has the driver cancel one that outlasts the deadline. */
@Intercepts(
        @Signature(
                type = StatementHandler.class,
                method = "prepare",
                args = {Connection.class, Integer.class}))
public final class StatementDeadline implements Interceptor {

    /** The place of the timeout, in seconds, among the arguments of {@code prepare}. */
    private static final int TIMEOUT_ARGUMENT = 1;

    @Override
    public Object intercept(Invocation prepare) throws Throwable {
        Optional<Duration> timeLeft = Deadline.requireTimeLeft();
        if (timeLeft.isPresent()) {
            Object[] arguments = prepare.getArgs();
            int seconds = (int) timeLeft.get().toSeconds() + 1;
            arguments[TIMEOUT_ARGUMENT] = arguments[TIMEOUT_ARGUMENT] instanceof Integer ofTransaction
                    ? Math.min(ofTransaction, seconds)
                    : seconds;
        }
        return prepare.proceed();
    }
}
