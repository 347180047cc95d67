package io.tandian.e2e.drill;

import java.time.Duration;
import java.util.function.BooleanSupplier;

/** The drill's ways of waiting. */
final class Wait {
    private static final Duration INTERVAL = Duration.ofMillis(250);

    private Wait() {}

    /** Whether the condition came true in time. A request that fails inside it counts as "not yet". */
    static boolean until(Duration limit, BooleanSupplier condition) {
        long start = System.nanoTime();
        while (!holds(condition)) {
            if (since(start).compareTo(limit) > 0) {
                return false;
            }
            pause(INTERVAL);
        }
        return true;
    }

    static void require(String goal, Duration limit, BooleanSupplier condition) {
        if (!until(limit, condition)) {
            throw new DrillException("Waited " + limit.toSeconds() + " s for " + goal);
        }
    }

    static Duration since(long nanoTime) {
        return Duration.ofNanos(System.nanoTime() - nanoTime);
    }

    static void pause(Duration duration) {
        try {
            Thread.sleep(duration.toMillis());
        } catch (InterruptedException e) {
            throw new DrillException(e);
        }
    }

    private static boolean holds(BooleanSupplier condition) {
        try {
            return condition.getAsBoolean();
        } catch (DrillException notYet) {
            return false;
        }
    }
}
