package io.tandian.gateway.limit;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.tandian.gateway.deadline.TimeBudget;
import java.net.URI;
import java.time.Duration;
import java.util.Optional;
import org.springframework.cloud.gateway.filter.GatewayFilterChain;
import org.springframework.cloud.gateway.filter.GlobalFilter;
import org.springframework.cloud.gateway.filter.ReactiveLoadBalancerClientFilter;
import org.springframework.cloud.gateway.route.Route;
import org.springframework.cloud.gateway.support.RouteMetadataUtils;
import org.springframework.cloud.gateway.support.ServerWebExchangeUtils;
import org.springframework.core.Ordered;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;
import org.springframework.web.server.ServerWebExchange;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/**
 * Gives up on a service that is frozen, or whose database is. A write waits longer, up to the client's own timeout, for
 * as long as its instance completes other writes: it is then only queued in a burst, and giving up would leave its
 * outcome unknown. Routes that move files have timeouts of their own.
 */
@Component
class TimeoutFilter implements GlobalFilter, Ordered {

    private static final Duration LIMIT = Duration.ofMillis(2_700);
    private static final Duration LONGEST_WRITE = Duration.ofSeconds(10);
    private static final Duration RECHECK = Duration.ofMillis(100);

    private final Cache<String, Boolean> instancesThatWrite =
            Caffeine.newBuilder().expireAfterWrite(LIMIT.minus(RECHECK)).build();

    @Override
    public Mono<Void> filter(ServerWebExchange exchange, GatewayFilterChain chain) {
        if (timeoutOfFileRoute(exchange).isPresent()) {
            return chain.filter(exchange);
        }
        TimeBudget budget = TimeBudget.of(exchange);
        if (RequestKind.of(exchange) == RequestKind.READ) {
            return chain.filter(exchange).timeout(budget.left());
        }
        String instance = exchange.<URI>getRequiredAttribute(ServerWebExchangeUtils.GATEWAY_REQUEST_URL_ATTR)
                .getAuthority();
        return chain.filter(exchange)
                .doOnSuccess(done -> {
                    if (HttpStatus.OK.equals(exchange.getResponse().getStatusCode())) {
                        instancesThatWrite.put(instance, true);
                    }
                })
                .timeout(Flux.interval(budget.leftOf(LIMIT), RECHECK)
                        .filter(tick -> budget.left().isZero() || instancesThatWrite.getIfPresent(instance) == null));
    }

    /** The longest that the gateway waits for this request. */
    static Duration budgetOf(ServerWebExchange exchange) {
        return timeoutOfFileRoute(exchange)
                .orElseGet(() -> RequestKind.of(exchange) == RequestKind.READ ? LIMIT : LONGEST_WRITE);
    }

    private static Optional<Duration> timeoutOfFileRoute(ServerWebExchange exchange) {
        Route route = exchange.getRequiredAttribute(ServerWebExchangeUtils.GATEWAY_ROUTE_ATTR);
        return Optional.ofNullable(route.getMetadata().get(RouteMetadataUtils.RESPONSE_TIMEOUT_ATTR))
                .map(millis -> Duration.ofMillis(Long.parseLong(millis.toString())));
    }

    /** Once the instance is chosen. */
    @Override
    public int getOrder() {
        return ReactiveLoadBalancerClientFilter.LOAD_BALANCER_CLIENT_FILTER_ORDER + 1;
    }
}
