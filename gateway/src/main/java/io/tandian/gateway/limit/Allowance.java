package io.tandian.gateway.limit;

/**
 * What this gateway knows of one client's budget. Uses are reported to Redis in steps of a hundredth of the limit, so
 * most requests need no round trip, and each gateway lets a client exceed the limit by at most one step.
 */
final class Allowance {
    private static final int STEPS = 100;

    private final int step;
    private long remaining;
    private int unreported;

    Allowance(int limit) {
        this.step = Math.max(limit / STEPS, 1);
        this.remaining = limit;
    }

    /** Counts one use. Returns how many must now be reported before it may go ahead, which is mostly 0. */
    synchronized int use() {
        remaining--;
        unreported++;
        if (unreported < step && remaining >= 0) {
            return 0;
        }
        int due = unreported;
        unreported = 0;
        return due;
    }

    /** Takes Redis's count, which includes the other gateways' uses. */
    synchronized void learn(long remainingInRedis) {
        remaining = remainingInRedis - unreported;
    }
}
