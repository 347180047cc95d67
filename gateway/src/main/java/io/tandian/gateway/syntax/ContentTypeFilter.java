package io.tandian.gateway.syntax;

import org.springframework.cloud.gateway.filter.GatewayFilterChain;
import org.springframework.cloud.gateway.filter.GlobalFilter;
import org.springframework.core.Ordered;
import org.springframework.http.InvalidMediaTypeException;
import org.springframework.http.MediaType;
import org.springframework.stereotype.Component;
import org.springframework.web.server.ServerWebExchange;
import reactor.core.publisher.Mono;

/** Refuses a Content-Type that is malformed or a wildcard. Spring MVC throws on those even while it writes an error. */
@Component
class ContentTypeFilter implements GlobalFilter, Ordered {

    @Override
    public Mono<Void> filter(ServerWebExchange exchange, GatewayFilterChain chain) {
        MediaType type = exchange.getRequest().getHeaders().getContentType();
        if (type != null && !type.isConcrete()) {
            throw new InvalidMediaTypeException(type.toString(), "it is a wildcard");
        }
        return chain.filter(exchange);
    }

    @Override
    public int getOrder() {
        return Ordered.HIGHEST_PRECEDENCE;
    }
}
