package io.tandian.gateway.stream;

import io.netty.channel.ChannelOption;
import io.tandian.common.api.ApiException;
import io.tandian.common.api.ErrorCode;
import io.tandian.common.identity.Login;
import io.tandian.gateway.identity.Logins;
import java.util.Objects;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.http.CacheControl;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpMethod;
import org.springframework.http.MediaType;
import org.springframework.http.server.reactive.ServerHttpRequest;
import org.springframework.http.server.reactive.ServerHttpRequestDecorator;
import org.springframework.http.server.reactive.ServerHttpResponse;
import org.springframework.stereotype.Component;
import org.springframework.web.server.ServerWebExchange;
import org.springframework.web.server.WebFilter;
import org.springframework.web.server.WebFilterChain;
import reactor.core.publisher.Mono;
import reactor.netty.channel.ChannelOperations;

/** Serves {@code GET /stream}. It comes before routing, so that no limit, queue or timeout for requests applies. */
@Component
@Order(Ordered.HIGHEST_PRECEDENCE + 2)
class StreamFilter implements WebFilter {

    private static final String PATH = "/stream";

    /** So that a client who has stopped reading is noticed, and holds little of the kernel's memory until then. */
    private static final int SEND_BUFFER_BYTES = 4_096;

    private final OpenStreams streams;
    private final StreamUpdates updates;
    private final Logins logins;

    StreamFilter(OpenStreams streams, StreamUpdates updates, Logins logins) {
        this.streams = streams;
        this.updates = updates;
        this.logins = logins;
    }

    @Override
    public Mono<Void> filter(ServerWebExchange exchange, WebFilterChain chain) {
        ServerHttpRequest request = exchange.getRequest();
        if (!isStream(request)) {
            return chain.filter(exchange);
        }
        if (!request.getMethod().equals(HttpMethod.GET)) {
            return Mono.error(new ApiException(ErrorCode.METHOD_NOT_ALLOWED, request.getMethod()));
        }
        String key =
                Login.key(Objects.requireNonNullElse(request.getHeaders().getFirst(HttpHeaders.AUTHORIZATION), ""));
        return logins.find(key)
                .switchIfEmpty(Mono.error(() -> new ApiException(ErrorCode.LOGIN_REQUIRED)))
                .flatMap(login -> serve(exchange, login.userId(), key));
    }

    static boolean isStream(ServerHttpRequest request) {
        return request.getPath().value().equals(PATH);
    }

    private Mono<Void> serve(ServerWebExchange exchange, long userId, String loginKey) {
        ChannelOperations<?, ?> connection = ServerHttpRequestDecorator.getNativeRequest(exchange.getRequest());
        EventStream stream = new EventStream(userId, loginKey, connection.channel());
        streams.add(stream);
        connection.channel().config().setOption(ChannelOption.SO_SNDBUF, SEND_BUFFER_BYTES);
        ServerHttpResponse response = exchange.getResponse();
        response.getHeaders().setContentType(MediaType.TEXT_EVENT_STREAM);
        response.getHeaders().setCacheControl(CacheControl.noStore());
        // No other request is to inherit the small buffer.
        response.getHeaders().setConnection("close");
        // nginx and its relatives pass the answer on as it comes.
        response.getHeaders().set("X-Accel-Buffering", "no");
        // The headers leave with the first message, and the number may take a while.
        stream.beat();
        updates.refresh(userId);
        return response.writeWith(stream.messages().map(response.bufferFactory()::wrap))
                .doFinally(signal -> streams.remove(stream));
    }
}
