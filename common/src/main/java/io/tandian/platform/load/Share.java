package io.tandian.platform.load;

import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/**
 * The part of a process that one kind of work may take: a bulkhead with a queue. A few threads work, a bounded number
 * wait in order, and the rest are refused at once. Resilience4j's bulkhead is not used, because it neither bounds its
 * waiting threads nor lets each wait by its own deadline.
 */
public final class Share {

    /** For work that has no deadline. */
    private static final Duration DEFAULT_WAIT = Duration.ofSeconds(30);

    private static final int ROW_QUEUE = 128;

    /** Far longer than any transaction takes that is not waiting for a lock. */
    private static final Duration ROW_STALL = Duration.ofSeconds(2);

    private final String name;
    private final Semaphore places;
    private final Semaphore queue;
    private final long stallNanos;
    private volatile long lastEntry = System.nanoTime();

    public Share(String name, int places, int queue) {
        this(name, places, queue, ChronoUnit.CENTURIES.getDuration());
    }

    /** @param stall once no thread has got a place for this long, nobody waits for one */
    Share(String name, int places, int queue, Duration stall) {
        this.name = name;
        this.places = new Semaphore(places, true);
        this.queue = new Semaphore(queue);
        this.stallNanos = stall.toNanos();
    }

    /**
     * For those who need one row's lock. They take turns here, where waiting costs no database connection, and are
     * refused while the row stays locked by someone else.
     */
    public static Share ofOneRow(String name) {
        return new Share(name, 1, ROW_QUEUE, ROW_STALL);
    }

    public <T> T run(Supplier<T> work) {
        enter();
        try {
            return work.get();
        } finally {
            leave();
        }
    }

    /** Takes a place, which must be given back with {@link #leave}, or refuses the request. */
    public void enter() {
        // Work that starts just before its deadline is wasted, so half of the time is kept for it.
        long maxWait =
                Deadline.requireTimeLeft().map(left -> left.toNanos() / 2).orElse(DEFAULT_WAIT.toNanos());
        if (places.availablePermits() > 0) {
            // A share that has been idle is not stalled, also for a thread that comes just after this one.
            lastEntry = System.nanoTime();
        }
        if (!acquire(0) && !waitInQueue(maxWait)) {
            throw Refusals.refuse(name);
        }
        lastEntry = System.nanoTime();
    }

    public void leave() {
        places.release();
    }

    private boolean waitInQueue(long maxWait) {
        if (!queue.tryAcquire()) {
            return false;
        }
        try {
            long start = System.nanoTime();
            while (true) {
                long now = System.nanoTime();
                long wait = Math.min(maxWait - (now - start), stallNanos - (now - lastEntry));
                if (wait <= 0 || Thread.currentThread().isInterrupted()) {
                    return false;
                }
                if (acquire(wait)) {
                    return true;
                }
            }
        } finally {
            queue.release();
        }
    }

    private boolean acquire(long nanos) {
        try {
            return places.tryAcquire(nanos, TimeUnit.NANOSECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
    }
}
