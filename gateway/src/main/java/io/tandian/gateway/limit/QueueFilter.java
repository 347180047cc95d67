package io.tandian.gateway.limit;

import io.tandian.gateway.deadline.TimeBudget;
import java.time.Duration;
import org.springframework.cloud.gateway.filter.GatewayFilterChain;
import org.springframework.cloud.gateway.filter.GlobalFilter;
import org.springframework.core.Ordered;
import org.springframework.http.server.reactive.ServerHttpRequest;
import org.springframework.http.server.reactive.ServerHttpRequestDecorator;
import org.springframework.stereotype.Component;
import org.springframework.web.server.ServerWebExchange;
import reactor.core.publisher.Mono;
import reactor.netty.channel.ChannelOperations;

/** Starts a request's time budget, and holds the request until its {@link RouteQueue} has a place for it. */
@Component
class QueueFilter implements GlobalFilter, Ordered {

    /** For the routes that move files, whose budgets run to minutes. */
    private static final Duration LONGEST_WAIT = Duration.ofSeconds(20);

    private final RouteQueues queues;

    QueueFilter(RouteQueues queues) {
        this.queues = queues;
    }

    @Override
    public Mono<Void> filter(ServerWebExchange exchange, GatewayFilterChain chain) {
        Duration budget = TimeoutFilter.budgetOf(exchange);
        TimeBudget.start(exchange, budget);
        // A third of the budget is kept for the service.
        Duration maxWait = Duration.ofNanos(Math.min(budget.toNanos() / 3 * 2, LONGEST_WAIT.toNanos()));
        ServerHttpRequest request = exchange.getRequest();
        ChannelOperations<?, ?> connection = ServerHttpRequestDecorator.getNativeRequest(request);
        RouteQueue.Ticket ticket = queues.of(
                        request.getMethod().name(), request.getPath().value(), maxWait)
                .newTicket(connection.channel().eventLoop());
        // The place is free once the answer begins, so a client that reads slowly does not hold it.
        exchange.getResponse().beforeCommit(() -> Mono.fromRunnable(ticket::close));

        return Mono.defer(ticket::enter)
                .then(Mono.defer(() -> chain.filter(exchange)))
                .doFinally(signal -> ticket.close());
    }

    @Override
    public int getOrder() {
        return BodyLimitFilter.ORDER + 1;
    }
}
