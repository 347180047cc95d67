package io.tandian.gateway.view;

import io.tandian.common.visit.Scope;
import io.tandian.common.visit.ViewBatch;
import io.tandian.gateway.identity.Client;
import java.time.Clock;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.cloud.gateway.filter.GatewayFilterChain;
import org.springframework.cloud.gateway.filter.GlobalFilter;
import org.springframework.cloud.gateway.filter.NettyWriteResponseFilter;
import org.springframework.core.Ordered;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpMethod;
import org.springframework.http.HttpStatus;
import org.springframework.http.server.reactive.ServerHttpRequest;
import org.springframework.stereotype.Component;
import org.springframework.web.server.ServerWebExchange;
import reactor.core.publisher.Mono;

/** Only a successful GET is a view, so a request for an id that does not exist leaves no trace. */
@Component
class ViewFilter implements GlobalFilter, Ordered {

    /** With the value 1, it marks a read that no person opened, such as a refresh in the background. */
    private static final String NO_VIEW = "X-No-View";

    /** The standard header by which a browser marks a prefetch, and the older ones of Chrome, Safari and Firefox. */
    private static final List<String> PURPOSES = List.of("Sec-Purpose", "Purpose", "X-Purpose", "X-Moz");

    private static final Pattern PREFETCH = Pattern.compile("(?i)prefetch|preview");
    private static final Pattern ONE_THING = Pattern.compile("/(blog|shop)/(\\d{1,16})");
    private static final Set<String> LISTS = Set.of(
            "/blog/hot",
            "/blog/of/follow",
            "/feed/for-you",
            "/feed/trending",
            "/shop/of/type",
            "/shop/of/box",
            "/shop/of/name",
            "/search/shops",
            "/search/posts",
            "/search/users");

    private final ViewBuffer buffer;
    private final Visitors visitors;
    private final Clock clock;

    ViewFilter(ViewBuffer buffer, Visitors visitors, Clock clock) {
        this.buffer = buffer;
        this.visitors = visitors;
        this.clock = clock;
    }

    @Override
    public Mono<Void> filter(ServerWebExchange exchange, GatewayFilterChain chain) {
        ServerHttpRequest request = exchange.getRequest();
        Scope scope = request.getMethod().equals(HttpMethod.GET)
                        && !"1".equals(request.getHeaders().getFirst(NO_VIEW))
                        && !isPrefetch(request.getHeaders())
                ? scopeOf(request.getPath().value())
                : null;
        if (scope == null) {
            return chain.filter(exchange);
        }
        // The chain ends when the service's status is known, and before the body is written.
        return chain.filter(exchange).doOnSuccess(done -> {
            if (HttpStatus.OK.equals(exchange.getResponse().getStatusCode())) {
                buffer.add(
                        new ViewBatch.View(
                                clock.millis(), scope, visitors.of(Client.of(exchange), request.getHeaders())),
                        Visitors.agentIfUnknown(Client.of(exchange), request.getHeaders()));
            }
        });
    }

    @Override
    public int getOrder() {
        return NettyWriteResponseFilter.WRITE_RESPONSE_FILTER_ORDER + 1;
    }

    private static boolean isPrefetch(HttpHeaders headers) {
        return PURPOSES.stream()
                .map(headers::getFirst)
                .anyMatch(
                        purpose -> purpose != null && PREFETCH.matcher(purpose).find());
    }

    private static @Nullable Scope scopeOf(String path) {
        Matcher thing = ONE_THING.matcher(path);
        if (thing.matches()) {
            return Scope.parse(thing.group(1) + ":" + thing.group(2));
        }
        return LISTS.contains(path) ? Scope.SITE : null;
    }
}
