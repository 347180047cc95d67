package io.tandian.gateway.cors;

import io.tandian.common.api.ApiException;
import java.time.Duration;
import java.util.List;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.http.HttpHeaders;
import org.springframework.http.server.reactive.ServerHttpRequest;
import org.springframework.stereotype.Component;
import org.springframework.web.cors.CorsConfiguration;
import org.springframework.web.cors.reactive.CorsProcessor;
import org.springframework.web.cors.reactive.CorsUtils;
import org.springframework.web.cors.reactive.DefaultCorsProcessor;
import org.springframework.web.server.ServerWebExchange;
import org.springframework.web.server.WebFilter;
import org.springframework.web.server.WebFilterChain;
import reactor.core.publisher.Mono;

/**
 * A request from an origin that is not listed passes untouched, and the browser keeps the answer from its page. Spring's
 * own filter would refuse it, and behind a proxy that ends TLS our own client looks like such an origin.
 */
@Component
@Order(Ordered.HIGHEST_PRECEDENCE + 1)
class CorsFilter implements WebFilter {

    private final CorsProcessor processor = new DefaultCorsProcessor();
    private final CorsConfiguration rules = new CorsConfiguration();
    private final boolean enabled;

    CorsFilter(CorsSettings settings) {
        enabled = !settings.origins().isEmpty();
        rules.setAllowedOrigins(settings.origins());
        rules.setAllowedMethods(List.of("GET", "HEAD", "POST", "PUT", "DELETE"));
        rules.addAllowedHeader(CorsConfiguration.ALL);
        rules.setExposedHeaders(List.of(
                HttpHeaders.RETRY_AFTER, ApiException.FIELD_HEADER, "X-Trace-Id", "X-Admin", "X-Moderator", "X-Today"));
        rules.setMaxAge(Duration.ofHours(1));
    }

    @Override
    public Mono<Void> filter(ServerWebExchange exchange, WebFilterChain chain) {
        if (!enabled) {
            return chain.filter(exchange);
        }
        ServerHttpRequest request = exchange.getRequest();
        if (rules.checkOrigin(request.getHeaders().getOrigin()) == null) {
            // A cache must not give this answer, which has no CORS headers, to a listed origin.
            exchange.getResponse().getHeaders().add(HttpHeaders.VARY, HttpHeaders.ORIGIN);
            return chain.filter(exchange);
        }
        return processor.process(rules, exchange) && !CorsUtils.isPreFlightRequest(request)
                ? chain.filter(exchange)
                : Mono.empty();
    }
}
