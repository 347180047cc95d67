package io.tandian.gateway.limit;

import io.tandian.gateway.identity.IdentityFilter;
import java.util.concurrent.atomic.AtomicLong;
import org.springframework.cloud.gateway.filter.GatewayFilterChain;
import org.springframework.cloud.gateway.filter.GlobalFilter;
import org.springframework.core.Ordered;
import org.springframework.core.io.buffer.DataBuffer;
import org.springframework.core.io.buffer.DataBufferUtils;
import org.springframework.http.HttpHeaders;
import org.springframework.http.server.reactive.ServerHttpRequest;
import org.springframework.http.server.reactive.ServerHttpRequestDecorator;
import org.springframework.stereotype.Component;
import org.springframework.web.server.ServerWebExchange;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** Refuses a large body from its declared length, or else at the byte that passes the limit. */
@Component
class BodyLimitFilter implements GlobalFilter, Ordered {

    @Override
    public Mono<Void> filter(ServerWebExchange exchange, GatewayFilterChain chain) {
        RequestKind kind = RequestKind.of(exchange);
        ServerHttpRequest request = exchange.getRequest();
        kind.checkBodySize(request.getHeaders().getContentLength());
        if (!request.getHeaders().containsHeader(HttpHeaders.TRANSFER_ENCODING)) {
            return chain.filter(exchange);
        }
        return chain.filter(exchange.mutate().request(counted(request, kind)).build());
    }

    @Override
    public int getOrder() {
        return IdentityFilter.ORDER - 1;
    }

    private static ServerHttpRequest counted(ServerHttpRequest request, RequestKind kind) {
        AtomicLong bytes = new AtomicLong();
        return new ServerHttpRequestDecorator(request) {
            @Override
            public Flux<DataBuffer> getBody() {
                return super.getBody()
                        .doOnNext(buffer -> kind.checkBodySize(bytes.addAndGet(buffer.readableByteCount())))
                        .doOnDiscard(DataBuffer.class, DataBufferUtils::release);
            }
        };
    }
}
