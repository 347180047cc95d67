package io.tandian.deploy.local;

import java.time.Duration;
import java.util.function.BooleanSupplier;

/** Waits on conditions. */
final class Poll {
    private static final Duration INTERVAL = Duration.ofMillis(200);

    private Poll() {}

    /** Whether the condition came true in time. */
    static boolean until(Duration timeout, BooleanSupplier condition) {
        long start = System.nanoTime();
        while (!condition.getAsBoolean()) {
            if (System.nanoTime() - start > timeout.toNanos()) {
                return false;
            }
            pause(INTERVAL);
        }
        return true;
    }

    static void pause(Duration duration) {
        try {
            Thread.sleep(duration.toMillis());
        } catch (InterruptedException e) {
            throw StackException.interrupted(e);
        }
    }
}
