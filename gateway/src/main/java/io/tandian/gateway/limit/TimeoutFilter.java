package io.tandian.gateway.limit;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.net.URI;
import java.time.Duration;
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
    private static final Duration RECHECK = Duration.ofMillis(100);

    private final Cache<String, Boolean> instancesThatWrite =
            Caffeine.newBuilder().expireAfterWrite(LIMIT.minus(RECHECK)).build();

    @Override
    public Mono<Void> filter(ServerWebExchange exchange, GatewayFilterChain chain) {
        Route route = exchange.getRequiredAttribute(ServerWebExchangeUtils.GATEWAY_ROUTE_ATTR);
        if (route.getMetadata().containsKey(RouteMetadataUtils.RESPONSE_TIMEOUT_ATTR)) {
            return chain.filter(exchange);
        }
        if (RequestKind.of(exchange) == RequestKind.READ) {
            return chain.filter(exchange).timeout(LIMIT);
        }
        String instance = exchange.<URI>getRequiredAttribute(ServerWebExchangeUtils.GATEWAY_REQUEST_URL_ATTR)
                .getAuthority();
        return chain.filter(exchange)
                .doOnSuccess(done -> {
                    if (HttpStatus.OK.equals(exchange.getResponse().getStatusCode())) {
                        instancesThatWrite.put(instance, true);
                    }
                })
                .timeout(Flux.interval(LIMIT, RECHECK)
                        .filter(tick -> instancesThatWrite.getIfPresent(instance) == null));
    }

    /** Once the instance is chosen. */
    @Override
    public int getOrder() {
        return ReactiveLoadBalancerClientFilter.LOAD_BALANCER_CLIENT_FILTER_ORDER + 1;
    }
}
