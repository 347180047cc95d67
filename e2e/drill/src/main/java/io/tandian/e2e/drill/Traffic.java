package io.tandian.e2e.drill;

import java.time.Duration;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.LongAdder;

/** What the clients met during one fault. */
final class Traffic {
    private final LongAdder requests = new LongAdder();
    private final LongAdder acknowledged = new LongAdder();
    private final Queue<Answer> failures = new ConcurrentLinkedQueue<>();
    private final AtomicLong slowestNanos = new AtomicLong();

    private final AtomicLong lastUnavailable = new AtomicLong(System.nanoTime());

    void add(Step.Attempt attempt, long nanos) {
        requests.increment();
        slowestNanos.accumulateAndGet(nanos, Math::max);
        if (attempt.outcome() == Step.Outcome.ACKNOWLEDGED) {
            acknowledged.increment();
        } else if (attempt.outcome() != Step.Outcome.DONE) {
            failures.add(attempt.answer());
            if (attempt.answer().isUnavailable()) {
                lastUnavailable.accumulateAndGet(System.nanoTime(), Math::max);
            }
        }
    }

    long requests() {
        return requests.sum();
    }

    long acknowledged() {
        return acknowledged.sum();
    }

    List<Answer> failures() {
        return List.copyOf(failures);
    }

    /** For how long after that moment a request was still refused. */
    Duration unavailableAfter(long nanoTime) {
        return Duration.ofNanos(Math.max(0, lastUnavailable.get() - nanoTime));
    }

    Duration slowest() {
        return Duration.ofNanos(slowestNanos.get());
    }
}
