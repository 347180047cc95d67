package io.tandian.feed.model;

import java.time.Duration;
import java.util.concurrent.locks.LockSupport;

/** Run between the steps of a long computation, it holds that to a quarter of one core. */
final class Throttle implements Runnable {

    private static final int REST_PER_WORK = 3;
    private static final Duration SLICE = Duration.ofMillis(5);

    private long workingSince = System.nanoTime();

    @Override
    public void run() {
        long worked = System.nanoTime() - workingSince;
        if (worked >= SLICE.toNanos()) {
            LockSupport.parkNanos(REST_PER_WORK * worked);
            workingSince = System.nanoTime();
        }
    }
}
