package io.tandian.gateway.classic;

import io.tandian.common.api.Result;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpMethod;
import org.springframework.http.HttpStatus;
import org.springframework.http.HttpStatusCode;
import org.springframework.http.MediaType;
import org.springframework.http.server.reactive.ServerHttpRequest;
import org.springframework.http.server.reactive.ServerHttpResponse;
import org.springframework.stereotype.Component;
import org.springframework.web.server.ServerWebExchange;
import org.springframework.web.server.WebFilter;
import org.springframework.web.server.WebFilterChain;
import reactor.core.publisher.Mono;
import tools.jackson.databind.json.JsonMapper;

/** When switched on, it applies to every request that does not say {@code X-Api-Style: plain}. */
@Component
class ClassicClientFilter implements WebFilter {

    private static final String STYLE = "X-Api-Style";
    private static final Pattern VOUCHERS = Pattern.compile("/voucher/list/[^/]*");

    private final JsonMapper json;
    private final boolean enabled;

    ClassicClientFilter(JsonMapper json, @Value("${tandian.classic-client}") boolean enabled) {
        this.enabled = enabled;
        this.json = json;
    }

    @Override
    public Mono<Void> filter(ServerWebExchange exchange, WebFilterChain chain) {
        ServerHttpRequest request = exchange.getRequest();
        ServerHttpResponse response = exchange.getResponse();
        String style = request.getHeaders().getFirst(STYLE);
        // Our nginx asks for it by name, so that the pages stay safe after a restart that forgot the setting.
        if (!enabled && !"classic".equalsIgnoreCase(style)) {
            return chain.filter(exchange);
        }
        boolean classic = !"plain".equalsIgnoreCase(style);
        // At the commit, so that it covers the gateway's own errors, and so that views were judged by the true status.
        response.beforeCommit(() -> Mono.fromRunnable(() -> {
            response.getHeaders().add(HttpHeaders.VARY, STYLE);
            if (classic && hidesItsMessage(response.getStatusCode())) {
                response.setStatusCode(HttpStatus.OK);
            }
        }));
        if (!classic || !request.getMethod().equals(HttpMethod.GET)) {
            return chain.filter(exchange);
        }
        String path = request.getPath().value();
        if (VOUCHERS.matcher(path).matches()) {
            return answer(response, List.of());
        }
        if (path.equals("/shop/undefined")) {
            // What the pages ask for on a post with no shop.
            return answer(response, Map.of("images", ""));
        }
        return chain.filter(
                exchange.mutate().response(new PostsAsHtml(response, json)).build());
    }

    /** The pages show {@code errorMsg} only with a 200, and go to the login page on a 401. */
    private static boolean hidesItsMessage(@Nullable HttpStatusCode status) {
        return status != null && status.is4xxClientError() && status.value() != HttpStatus.UNAUTHORIZED.value();
    }

    private Mono<Void> answer(ServerHttpResponse response, Object data) {
        response.getHeaders().setContentType(MediaType.APPLICATION_JSON);
        return response.writeWith(Mono.just(response.bufferFactory().wrap(json.writeValueAsBytes(Result.ok(data)))));
    }
}
