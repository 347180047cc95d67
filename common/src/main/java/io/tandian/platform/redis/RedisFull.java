package io.tandian.platform.redis;

import io.tandian.platform.failure.FailureLog;
import java.util.function.Supplier;
import org.springframework.dao.DataAccessException;

/** A Redis that has reached {@code maxmemory} refuses to store more. A read then goes on without storing. */
public final class RedisFull {

    private static final FailureLog failures = new FailureLog(RedisFull.class);

    private RedisFull() {}

    public static <T> T orElse(Supplier<T> storing, Supplier<T> without) {
        try {
            return storing.get();
        } catch (DataAccessException e) {
            if (!String.valueOf(e.getMostSpecificCause().getMessage()).startsWith("OOM ")) {
                throw e;
            }
            failures.warn(e, "Redis is full, so a read goes on without it");
            return without.get();
        }
    }
}
