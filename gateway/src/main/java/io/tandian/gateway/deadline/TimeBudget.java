package io.tandian.gateway.deadline;

import java.time.Duration;
import org.springframework.web.server.ServerWebExchange;

/**
 * How long the gateway waits for the answer to one request, counted from when the request is ready to be passed on.
 * Waiting in a queue uses it up, and the service is told what is left.
 */
public record TimeBudget(long startNanos, Duration total) {

    private static final String ATTRIBUTE = TimeBudget.class.getName();

    public static void start(ServerWebExchange exchange, Duration total) {
        exchange.getAttributes().put(ATTRIBUTE, new TimeBudget(System.nanoTime(), total));
    }

    public static TimeBudget of(ServerWebExchange exchange) {
        return exchange.getRequiredAttribute(ATTRIBUTE);
    }

    public Duration left() {
        return leftOf(total);
    }

    /** What is left of a shorter limit that began at the same moment. */
    public Duration leftOf(Duration limit) {
        return Duration.ofNanos(Math.max(0, limit.toNanos() - (System.nanoTime() - startNanos)));
    }
}
