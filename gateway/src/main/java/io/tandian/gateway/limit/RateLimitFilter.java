package io.tandian.gateway.limit;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.tandian.gateway.identity.Client;
import io.tandian.gateway.identity.IdentityFilter;
import io.tandian.platform.failure.FailureLog;
import io.tandian.platform.redis.RateLimit;
import io.tandian.platform.redis.RateLimiter;
import java.time.Duration;
import java.util.Map;
import org.springframework.boot.autoconfigure.condition.ConditionalOnBooleanProperty;
import org.springframework.cloud.gateway.filter.GatewayFilterChain;
import org.springframework.cloud.gateway.filter.GlobalFilter;
import org.springframework.core.Ordered;
import org.springframework.stereotype.Component;
import org.springframework.web.server.ServerWebExchange;
import reactor.core.publisher.Mono;

/** Counts requests in Redis, so that every replica of the gateway shares one budget for each client. */
@Component
@ConditionalOnBooleanProperty("tandian.limits.enabled")
class RateLimitFilter implements GlobalFilter, Ordered {

    static final int ORDER = IdentityFilter.ORDER + 1;

    private static final FailureLog failures = new FailureLog(RateLimitFilter.class);

    private static final Duration WINDOW = Duration.ofMinutes(1);

    /** A request that cannot be counted in this time goes through: a limiter must not cause an outage. */
    private static final Duration REDIS_TIMEOUT = Duration.ofMillis(500);

    private static final int MAX_CLIENTS = 100_000;

    private record Budget(RateLimit limit, String subject) {}

    private final Cache<Budget, Allowance> allowances = Caffeine.newBuilder()
            .maximumSize(MAX_CLIENTS)
            .expireAfterWrite(WINDOW)
            .executor(Runnable::run)
            .build();
    private final RateLimiter limiter;
    private final Map<RequestKind, RateLimit> limits;

    RateLimitFilter(RateLimiter limiter, LimitSettings settings) {
        this.limiter = limiter;
        this.limits = Map.of(
                RequestKind.READ,
                new RateLimit("reads", settings.reads(), WINDOW),
                RequestKind.WRITE,
                new RateLimit("writes", settings.writes(), WINDOW),
                RequestKind.UPLOAD,
                new RateLimit("uploads", settings.uploads(), WINDOW),
                RequestKind.IMPORT,
                new RateLimit("imports", settings.uploads(), WINDOW),
                RequestKind.WORDS,
                new RateLimit("words", settings.uploads(), WINDOW));
    }

    @Override
    public Mono<Void> filter(ServerWebExchange exchange, GatewayFilterChain chain) {
        Client client = Client.of(exchange);
        String subject = client.user() == null
                ? client.network()
                : "user " + client.user().id();
        RateLimit limit = requireNonNull(limits.get(RequestKind.of(exchange)));
        Allowance allowance = allowances.get(new Budget(limit, subject), budget -> new Allowance(limit.limit()));
        int due = allowance.use();
        if (due == 0) {
            return chain.filter(exchange);
        }
        return limiter.count(limit, subject, due)
                .timeout(REDIS_TIMEOUT)
                .doOnError(e -> failures.warn(e, "A request goes through uncounted"))
                .onErrorComplete()
                .doOnNext(usage -> allowance.learn(usage.remaining()))
                .doOnNext(limit::requireAllowed)
                .then(Mono.defer(() -> chain.filter(exchange)));
    }

    @Override
    public int getOrder() {
        return ORDER;
    }
}
