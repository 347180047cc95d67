package io.tandian.gateway.limit;

import io.tandian.common.api.ApiException;
import io.tandian.common.api.ErrorCode;
import io.tandian.platform.load.Refusals;
import java.time.Duration;
import java.util.concurrent.Semaphore;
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

/**
 * Refuses a large body from its declared length, or else at the byte that passes the limit. A body that is not a file
 * is received whole before the request goes on, so a slow client keeps no thread of a service waiting.
 */
@Component
class BodyLimitFilter implements GlobalFilter, Ordered {

    /** After the rate limit, which so bounds the bodies that one client can have held here. */
    static final int ORDER = RateLimitFilter.ORDER + 1;

    private static final Duration TIME_LIMIT = Duration.ofSeconds(10);

    /** 64 MB if all are as large as they may be. The default limit on writes lets one client start 600 in that time. */
    private final Semaphore receiving = new Semaphore(1_024);

    @Override
    public Mono<Void> filter(ServerWebExchange exchange, GatewayFilterChain chain) {
        RequestKind kind = RequestKind.of(exchange);
        HttpHeaders headers = exchange.getRequest().getHeaders();
        kind.checkBodySize(headers.getContentLength());
        if (headers.getContentLength() <= 0 && !headers.containsHeader(HttpHeaders.TRANSFER_ENCODING)) {
            return chain.filter(exchange);
        }
        if (kind == RequestKind.READ) {
            return chain.filter(withoutBody(exchange));
        }
        Flux<DataBuffer> body = counted(exchange.getRequest().getBody(), kind);
        if (kind.hasFile()) {
            return chain.filter(withBody(exchange, body));
        }
        if (!receiving.tryAcquire()) {
            throw Refusals.refuse("bodies");
        }
        return DataBufferUtils.join(body)
                .map(BodyLimitFilter::toHeap)
                .defaultIfEmpty(new byte[0])
                .timeout(
                        TIME_LIMIT, Mono.error(() -> new ApiException(ErrorCode.BODY_TOO_SLOW, TIME_LIMIT.toSeconds())))
                .doFinally(signal -> receiving.release())
                .flatMap(bytes -> chain.filter(withBody(
                        exchange, Flux.just(bytes).map(exchange.getResponse().bufferFactory()::wrap))));
    }

    @Override
    public int getOrder() {
        return ORDER;
    }

    private static Flux<DataBuffer> counted(Flux<DataBuffer> body, RequestKind kind) {
        AtomicLong bytes = new AtomicLong();
        return body.doOnNext(buffer -> kind.checkBodySize(bytes.addAndGet(buffer.readableByteCount())))
                .doOnDiscard(DataBuffer.class, DataBufferUtils::release);
    }

    /** A copy needs no release if the request is refused later. */
    private static byte[] toHeap(DataBuffer buffer) {
        byte[] bytes = new byte[buffer.readableByteCount()];
        buffer.read(bytes);
        DataBufferUtils.release(buffer);
        return bytes;
    }

    /** No read takes one. */
    private static ServerWebExchange withoutBody(ServerWebExchange exchange) {
        ServerWebExchange bare = exchange.mutate()
                .request(request -> request.headers(headers -> {
                    headers.remove(HttpHeaders.CONTENT_LENGTH);
                    headers.remove(HttpHeaders.TRANSFER_ENCODING);
                }))
                .build();
        return withBody(bare, Flux.empty());
    }

    private static ServerWebExchange withBody(ServerWebExchange exchange, Flux<DataBuffer> body) {
        ServerHttpRequest request = new ServerHttpRequestDecorator(exchange.getRequest()) {
            @Override
            public Flux<DataBuffer> getBody() {
                return body;
            }
        };
        return exchange.mutate().request(request).build();
    }
}
