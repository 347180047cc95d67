package io.tandian.blog.photo;

import io.tandian.common.api.ApiException;
import io.tandian.common.api.ErrorCode;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** Admits work in order of arrival, as far as its estimated memory fits. */
final class MemoryBudget {

    private final int capacity;
    private final Duration maxWait;
    private final Semaphore free;

    MemoryBudget(int capacity, Duration maxWait) {
        this.capacity = capacity;
        this.maxWait = maxWait;
        this.free = new Semaphore(capacity, true);
    }

    /** Work that asks for more than the whole budget runs alone. */
    <T> T spend(long bytes, Supplier<T> work) {
        int share = (int) Math.min(bytes, capacity);
        if (!acquire(share)) {
            throw new ApiException(ErrorCode.UNAVAILABLE);
        }
        try {
            return work.get();
        } finally {
            free.release(share);
        }
    }

    private boolean acquire(int share) {
        try {
            return free.tryAcquire(share, maxWait.toMillis(), TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
    }
}
