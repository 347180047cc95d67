package io.tandian.platform.load;

import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The moment at which the caller of the current request stops waiting. The gateway sets it, and each call between
 * services passes on the time that is left, so no two clocks have to agree. Background work has none.
 */
public final class Deadline {

    private static final ThreadLocal<@Nullable Long> END_NANOS = new ThreadLocal<>();

    private Deadline() {}

    /** Gives this thread a deadline, until {@link #clear}. */
    public static void set(Duration timeLeft) {
        END_NANOS.set(System.nanoTime() + timeLeft.toNanos());
    }

    public static void clear() {
        END_NANOS.remove();
    }

    /** Refuses the request if its caller has gone. Otherwise gives the time that is left, if there is a deadline. */
    public static Optional<Duration> requireTimeLeft() {
        Long end = END_NANOS.get();
        if (end == null) {
            return Optional.empty();
        }
        long left = end - System.nanoTime();
        if (left <= 0) {
            throw Refusals.refuse("deadline");
        }
        return Optional.of(Duration.ofNanos(left));
    }
}
