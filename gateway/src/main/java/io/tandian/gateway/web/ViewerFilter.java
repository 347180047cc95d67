package io.tandian.gateway.web;

import io.tandian.common.identity.Caller;
import io.tandian.gateway.identity.Client;
import java.time.Clock;
import java.time.LocalDate;
import org.springframework.cloud.gateway.filter.GatewayFilterChain;
import org.springframework.cloud.gateway.filter.GlobalFilter;
import org.springframework.cloud.gateway.filter.NettyWriteResponseFilter;
import org.springframework.core.Ordered;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;
import org.springframework.web.server.ServerWebExchange;
import reactor.core.publisher.Mono;

/** Adds to {@code /user/me} what a browser cannot work out: the user's roles, and the services' date. */
@Component
class ViewerFilter implements GlobalFilter, Ordered {

    private final Clock clock;

    ViewerFilter(Clock clock) {
        this.clock = clock;
    }

    @Override
    public Mono<Void> filter(ServerWebExchange exchange, GatewayFilterChain chain) {
        if (!exchange.getRequest().getPath().value().equals("/user/me")) {
            return chain.filter(exchange);
        }
        // The chain ends when the service's headers are known, and before they are written.
        return chain.filter(exchange).doOnSuccess(done -> {
            Caller user = Client.of(exchange).user();
            if (user != null && !exchange.getResponse().isCommitted()) {
                HttpHeaders headers = exchange.getResponse().getHeaders();
                headers.set("X-Admin", String.valueOf(user.admin()));
                headers.set("X-Moderator", String.valueOf(user.moderator()));
                headers.set("X-Today", LocalDate.now(clock).toString());
            }
        });
    }

    @Override
    public int getOrder() {
        return NettyWriteResponseFilter.WRITE_RESPONSE_FILTER_ORDER + 1;
    }
}
