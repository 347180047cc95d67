package io.tandian.gateway.view;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.tandian.common.identity.Caller;
import io.tandian.common.visit.ActiveUsers;
import io.tandian.gateway.identity.Client;
import io.tandian.gateway.identity.IdentityFilter;
import io.tandian.platform.event.BrokerException;
import io.tandian.platform.event.EventSender;
import io.tandian.platform.failure.FailureLog;
import jakarta.annotation.PreDestroy;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.springframework.cloud.gateway.filter.GatewayFilterChain;
import org.springframework.cloud.gateway.filter.GlobalFilter;
import org.springframework.core.Ordered;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import org.springframework.web.server.ServerWebExchange;
import reactor.core.publisher.Mono;

/** Tells stats-service who made a request with a login, about once a day for each user. */
@Component
class ActiveUserFilter implements GlobalFilter, Ordered {

    private static final FailureLog failures = FailureLog.forRetries(ActiveUserFilter.class);
    private static final int CAPACITY = 100_000;
    private static final int BATCH = 2_000;

    private final Cache<Long, LocalDate> lastNoted =
            Caffeine.newBuilder().maximumSize(CAPACITY).executor(Runnable::run).build();
    private final BlockingQueue<ActiveUsers.Entry> unsent = new LinkedBlockingQueue<>(CAPACITY);
    private final EventSender sender;
    private final Clock clock;

    ActiveUserFilter(EventSender sender, Clock clock) {
        this.sender = sender;
        this.clock = clock;
    }

    @Override
    public Mono<Void> filter(ServerWebExchange exchange, GatewayFilterChain chain) {
        Caller user = Client.of(exchange).user();
        if (user != null) {
            note(user.id());
        }
        return chain.filter(exchange);
    }

    @Override
    public int getOrder() {
        return IdentityFilter.ORDER + 1;
    }

    @PreDestroy
    @Scheduled(fixedDelay = 1, timeUnit = TimeUnit.SECONDS)
    synchronized void flush() {
        try {
            for (int left = unsent.size(); left > 0; left -= BATCH) {
                List<ActiveUsers.Entry> batch = unsent.stream().limit(BATCH).toList();
                sender.send(ActiveUsers.TYPE, new ActiveUsers(batch));
                batch.forEach(sent -> unsent.poll());
            }
        } catch (BrokerException e) {
            failures.warn(e, "{} active users wait in the buffer", unsent.size());
        }
    }

    /** One who does not fit in the buffer is noted at a later request. */
    private void note(long userId) {
        Instant now = clock.instant();
        LocalDate today = LocalDate.ofInstant(now, clock.getZone());
        if (!today.equals(lastNoted.getIfPresent(userId))
                && unsent.offer(new ActiveUsers.Entry(userId, now.toEpochMilli()))) {
            lastNoted.put(userId, today);
        }
    }
}
