package io.tandian.gateway.limit;

import io.tandian.platform.load.Refusals;
import java.time.Duration;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.concurrent.Executor;
import reactor.core.publisher.Mono;
import reactor.core.publisher.Sinks;

/**
 * The requests of one route that are on their way to a service. A few are passed on at a time, and the rest wait here
 * in order, where waiting costs no thread and no connection.
 */
final class RouteQueue {

    /** From this many waiting requests on, new ones are refused before they cost anything, where that can be done. */
    static final int CROWDED = 1_024;

    /** The bound for the others, and for those that were already past the first check. */
    private static final int MAX_WAITING = 2 * CROWDED;

    private static final String NAME = "gateway";

    private final int places;
    private final Set<Ticket> inFlight = new HashSet<>();
    private final Set<Ticket> waiting = new LinkedHashSet<>();

    RouteQueue(int places) {
        this.places = places;
    }

    /** One request's turn. It must be closed, whether or not it was ever admitted. */
    final class Ticket {

        private final Sinks.Empty<Void> admitted = Sinks.empty();
        private final Executor eventLoop;

        private Ticket(Executor eventLoop) {
            this.eventLoop = eventLoop;
        }

        /** Completes when the request may go on, or fails with a refusal. */
        Mono<Void> enter(Duration maxWait) {
            synchronized (RouteQueue.this) {
                if (inFlight.size() < places) {
                    inFlight.add(this);
                    return Mono.empty();
                }
                if (waiting.size() >= MAX_WAITING) {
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

    synchronized boolean isCrowded() {
        return waiting.size() >= CROWDED;
    }
}
