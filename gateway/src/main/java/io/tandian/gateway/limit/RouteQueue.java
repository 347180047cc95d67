package io.tandian.gateway.limit;

import io.tandian.platform.load.Refusals;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.function.LongSupplier;
import reactor.core.publisher.Mono;
import reactor.core.publisher.Sinks;

/**
 * The requests of one route that are on their way to a service. A few are passed on at a time, and the rest wait here
 * in order, where waiting costs no thread and no connection.
 *
 * <p>A burst may queue up to a fixed length. An overload that lasts must not, because every request would then reach the
 * service with too little time left, and none would succeed. So once waits have grown long, the queue takes only as many
 * as it has lately passed on in a tolerable wait.
 */
final class RouteQueue {

    /** From this many waiting requests on, new ones are refused before they cost anything, where that can be done. */
    static final int CROWDED = 1_024;

    /** An overload is over when nothing has waited long, or been refused, for this time. */
    private static final long CALM_NANOS = Duration.ofSeconds(1).toNanos();

    private static final String NAME = "gateway";

    private final int places;
    private final Duration maxWait;
    private final long tolerableNanos;
    private final LongSupplier nanoTime;
    private final Set<Ticket> inFlight = new HashSet<>();
    private final Set<Ticket> waiting = new LinkedHashSet<>();

    /** When each of the latest places was freed, within a tolerable wait. */
    private final Deque<Long> freedAt = new ArrayDeque<>();

    private long overloadedUntil;

    RouteQueue(int places, Duration maxWait, LongSupplier nanoTime) {
        this.places = places;
        this.maxWait = maxWait;
        this.tolerableNanos = maxWait.toNanos() / 2;
        this.nanoTime = nanoTime;
        this.overloadedUntil = nanoTime.getAsLong();
    }

    /** One request's turn. It must be closed, whether or not it was ever admitted. */
    final class Ticket {

        private final Sinks.Empty<Void> admitted = Sinks.empty();
        private final long issuedAt = nanoTime.getAsLong();
        private final Executor eventLoop;

        private Ticket(Executor eventLoop) {
            this.eventLoop = eventLoop;
        }

        /** Completes when the request may go on, or fails with a refusal. */
        Mono<Void> enter() {
            synchronized (RouteQueue.this) {
                if (inFlight.size() < places) {
                    inFlight.add(this);
                    return Mono.empty();
                }
                // Twice as many, for the requests that cannot be refused early and those that were already past that
                // check.
                if (waiting.size() >= 2 * lengthAllowed()) {
                    return Mono.error(Refusals.refuse(NAME));
                }
                waiting.add(this);
            }
            return admitted.asMono().timeout(maxWait, Mono.error(() -> Refusals.refuse(NAME)));
        }

        /** Safe to repeat. */
        void close() {
            Ticket next;
            synchronized (RouteQueue.this) {
                waiting.remove(this);
                if (!inFlight.remove(this) || waiting.isEmpty()) {
                    return;
                }
                noteFreedPlace();
                next = waiting.iterator().next();
                waiting.remove(next);
                inFlight.add(next);
            }
            // As a new task, because a request that fails at once would admit the next within its own call stack.
            next.eventLoop.execute(() -> next.admitted.tryEmitEmpty().orThrow());
        }
    }

    /** @param eventLoop where the request goes on if it has had to wait */
    Ticket newTicket(Executor eventLoop) {
        return new Ticket(eventLoop);
    }

    /** Whether a new request should be refused. */
    synchronized boolean isCrowded() {
        return waiting.size() >= lengthAllowed();
    }

    private int lengthAllowed() {
        long now = nanoTime.getAsLong();
        boolean waitsAreLong = !waiting.isEmpty() && now - waiting.iterator().next().issuedAt > tolerableNanos;
        if (!waitsAreLong && now - overloadedUntil >= 0) {
            return CROWDED;
        }
        while (!freedAt.isEmpty() && now - freedAt.getFirst() > tolerableNanos) {
            freedAt.removeFirst();
        }
        int allowed = Math.max(1, freedAt.size());
        if (waitsAreLong || waiting.size() >= allowed) {
            overloadedUntil = now + CALM_NANOS;
        }
        return allowed;
    }

    private void noteFreedPlace() {
        if (freedAt.size() == CROWDED) {
            freedAt.removeFirst();
        }
        freedAt.addLast(nanoTime.getAsLong());
    }
}
