package io.tandian.gateway.limit;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.tandian.gateway.identity.Client;
import io.tandian.gateway.identity.IdentityFilter;
import io.tandian.platform.redis.RateLimit;
import java.time.Duration;
import java.util.Map;
import org.springframework.boot.autoconfigure.condition.ConditionalOnBooleanProperty;
import org.springframework.cloud.gateway.filter.GatewayFilterChain;
import org.springframework.cloud.gateway.filter.GlobalFilter;
import org.springframework.core.Ordered;
import org.springframework.data.redis.core.ReactiveStringRedisTemplate;
import org.springframework.stereotype.Component;
import org.springframework.web.server.ServerWebExchange;
import reactor.core.publisher.Mono;

/** Counts requests in Redis, so that every replica of the gateway shares one budget for each client. */
@Component
@ConditionalOnBooleanProperty("tandian.limits.enabled")
class RateLimitFilter implements GlobalFilter, Ordered {

    private static final Duration WINDOW = Duration.ofMinutes(1);

    /** A request that cannot be counted in this time goes through: a limiter must not cause an outage. */
    private static final Duration PATIENCE = Duration.ofMillis(500);

    private static final int MAX_CLIENTS = 100_000;

    private record Budget(RateLimit limit, String subject) {}

    private final Cache<Budget, Allowance> allowances = Caffeine.newBuilder()
            .maximumSize(MAX_CLIENTS)
            .expireAfterWrite(WINDOW)
            .executor(Runnable::run)
            .build();
    private final ReactiveStringRedisTemplate redis;
    private final Map<RequestKind, RateLimit> limits;

    RateLimitFilter(ReactiveStringRedisTemplate redis, LimitSettings settings) {
        this.redis = redis;
        this.limits = Map.of(
                RequestKind.READ, new RateLimit("reads", settings.reads(), WINDOW),
                RequestKind.WRITE, new RateLimit("writes", settings.writes(), WINDOW),
                RequestKind.UPLOAD, new RateLimit("uploads", settings.uploads(), WINDOW),
                RequestKind.IMPORT, new RateLimit("imports", settings.uploads(), WINDOW));
    }

    @Override
    public Mono<Void> filter(ServerWebExchange exchange, GatewayFilterChain chain) {
        Client client = Client.of(exchange);
        String subject = client.user() == null
                ? client.address()
                : "user " + client.user().id();
        RateLimit limit = requireNonNull(limits.get(RequestKind.of(exchange)));
        Allowance allowance = allowances.get(new Budget(limit, subject), budget -> new Allowance(limit.limit()));
        int due = allowance.use();
        if (due == 0) {
            return chain.filter(exchange);
        }
        return redis.execute(RateLimit.SCRIPT, limit.keys(subject), limit.arguments(due))
                .timeout(PATIENCE)
                .onErrorComplete()
                .doOnNext(allowance::learn)
                .doOnNext(limit::check)
                .then(Mono.defer(() -> chain.filter(exchange)));
    }

    @Override
    public int getOrder() {
        return IdentityFilter.ORDER + 1;
    }
}
