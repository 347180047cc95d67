package io.tandian.gateway.trace;

import io.micrometer.tracing.Span;
import io.micrometer.tracing.handler.TracingObservationHandler;
import io.tandian.platform.trace.Traces;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.http.server.reactive.ServerHttpResponse;
import org.springframework.http.server.reactive.observation.ServerRequestObservationContext;
import org.springframework.stereotype.Component;
import org.springframework.web.server.ServerWebExchange;
import org.springframework.web.server.WebFilter;
import org.springframework.web.server.WebFilterChain;
import reactor.core.publisher.Mono;

/** Passes on the span that WebFlux opens for each request. Its trace id goes back in a header, on failures too. */
@Component
@Order(Ordered.HIGHEST_PRECEDENCE)
public class RequestTrace implements WebFilter {

    private final Traces traces;

    RequestTrace(Traces traces) {
        this.traces = traces;
    }

    @Override
    public Mono<Void> filter(ServerWebExchange exchange, WebFilterChain chain) {
        ServerHttpResponse response = exchange.getResponse();
        response.beforeCommit(() -> {
            String traceId = spanOf(exchange).context().traceId();
            // A stream has no trace.
            if (!traceId.isEmpty()) {
                response.getHeaders().set("X-Trace-Id", traceId);
            }
            return Mono.empty();
        });
        return chain.filter(exchange);
    }

    /** The {@code traceparent} for the service. */
    public @Nullable String header(ServerWebExchange exchange) {
        return traces.headerOf(spanOf(exchange));
    }

    /** For work that logs: a reactive request has no thread of its own to hold its ids. */
    public <T> T within(ServerWebExchange exchange, Supplier<T> work) {
        return traces.within(spanOf(exchange), work);
    }

    private static Span spanOf(ServerWebExchange exchange) {
        return ServerRequestObservationContext.findCurrent(exchange.getAttributes())
                .map(context -> context.<TracingObservationHandler.TracingContext>get(
                        TracingObservationHandler.TracingContext.class))
                .map(TracingObservationHandler.TracingContext::getSpan)
                .orElse(Span.NOOP);
    }
}
