package io.tandian.platform.peer;

import feign.FeignException;
import io.tandian.platform.failure.FailureLog;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;

/**
 * A service whose answers a page can do without. After a call has failed and a pause has passed, one request at a time tries again, so that the
 * others do not wait for a timeout.
 */
public final class OptionalPeer {

    private static final FailureLog failures = new FailureLog(OptionalPeer.class);

    /** A request that has just waited for a timeout has no time for a second one. */
    private static final Duration PAUSE = Duration.ofMillis(100);

    private final String name;
    private final Semaphore retry = new Semaphore(1);
    private volatile boolean failing;
    private volatile long failedAtNanos;

    public OptionalPeer(String name) {
        this.name = name;
    }

    /** Nothing if the peer did not answer. */
    public <T> Optional<T> ask(Supplier<T> call) {
        if (!failing) {
            return attempt(call);
        }
        if (System.nanoTime() - failedAtNanos < PAUSE.toNanos() || !retry.tryAcquire()) {
            return Optional.empty();
        }
        try {
            return attempt(call);
        } finally {
            retry.release();
        }
    }

    private <T> Optional<T> attempt(Supplier<T> call) {
        try {
            T answer = call.get();
            failing = false;
            return Optional.of(answer);
        } catch (FeignException | UncheckedIOException e) {
            failures.warn(e, "Pages go without what only {} knows", name);
            failedAtNanos = System.nanoTime();
            failing = true;
            return Optional.empty();
        }
    }
}
