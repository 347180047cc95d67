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

    void add(Step.Attempt attempt, long nanos) {
        requests.increment();
        slowestNanos.accumulateAndGet(nanos, Math::max);
        if (attempt.outcome() == Step.Outcome.ACKNOWLEDGED) {
            acknowledged.increment();
        } else if (attempt.outcome() != Step.Outcome.DONE) {
            failures.add(attempt.answer());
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

    Duration slowest() {
        return Duration.ofNanos(slowestNanos.get());
    }
}
