package io.tandian.gateway.stream;

import cn.hutool.core.collection.ListUtil;
import io.tandian.common.notice.Unread;
import io.tandian.gateway.identity.Logins;
import io.tandian.gateway.peer.Services;
import io.tandian.platform.failure.FailureLog;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Supplier;
import org.springframework.context.SmartLifecycle;
import org.springframework.data.redis.core.ReactiveStringRedisTemplate;
import org.springframework.stereotype.Component;
import reactor.core.Disposable;
import reactor.core.Disposables;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;
import reactor.core.scheduler.Schedulers;
import reactor.util.retry.Retry;

/**
 * Keeps the streams' numbers right. social-service names on a Redis channel each user whose number may have changed, and
 * is then asked for it. A sweep asks about every user in turn, so a lost message costs only a few seconds.
 *
 * <p>One call is on its way at a time, so an older number never overtakes a newer one.
 */
@Component
class StreamUpdates implements SmartLifecycle {

    static final Duration HEARTBEAT = Duration.ofSeconds(20);

    private static final FailureLog failures = FailureLog.forRetries(StreamUpdates.class);
    private static final Duration TICK = Duration.ofMillis(40);
    private static final Duration SWEEP = Duration.ofSeconds(5);
    private static final Duration TIMEOUT = Duration.ofSeconds(3);
    private static final Duration AFTER_FAILURE = Duration.ofMillis(500);
    private static final int ASKED_AT_ONCE = 1_000;
    private static final int CHECKS_AT_ONCE = 8;

    private final Set<Long> changedUserIds = ConcurrentHashMap.newKeySet();
    private final Queue<List<Long>> toSweep = new ConcurrentLinkedQueue<>();
    private final Disposable.Composite work = Disposables.composite();
    private final OpenStreams streams;
    private final Services services;
    private final Logins logins;
    private final ReactiveStringRedisTemplate redis;
    private volatile boolean running;

    StreamUpdates(OpenStreams streams, Services services, Logins logins, ReactiveStringRedisTemplate redis) {
        this.streams = streams;
        this.services = services;
        this.logins = logins;
        this.redis = redis;
    }

    void refresh(long userId) {
        if (streams.has(userId)) {
            changedUserIds.add(userId);
        }
    }

    @Override
    public void start() {
        running = true;
        work.add(listen());
        work.add(every(
                TICK,
                () -> ask(takeChanged())
                        .then(Mono.defer(() -> ask(Objects.requireNonNullElse(toSweep.poll(), List.of()))))));
        work.add(every(SWEEP, () -> Mono.fromRunnable(this::startSweep)));
        work.add(every(HEARTBEAT, () -> allStreams().doOnNext(EventStream::beat).then()));
        // For the sessions that end with no word from social-service, as when Redis is emptied.
        work.add(every(
                HEARTBEAT,
                () -> allStreams().flatMap(this::endIfLoggedOut, CHECKS_AT_ONCE).then()));
    }

    /** It comes before the server waits for its requests. The clients connect again, to another replica. */
    @Override
    public void stop() {
        running = false;
        work.dispose();
        streams.close().forEach(EventStream::end);
    }

    @Override
    public boolean isRunning() {
        return running;
    }

    /** Lettuce subscribes again after a reconnect. Taking the first connection may block, and may fail. */
    private Disposable listen() {
        return Flux.defer(() -> redis.listenToChannel(Unread.CHANNEL))
                .subscribeOn(Schedulers.boundedElastic())
                .doOnNext(message -> refresh(Long.parseLong(message.getMessage())))
                .doOnError(e -> failures.warn(e, "Streams learn of changes only by the sweep"))
                .retryWhen(Retry.fixedDelay(Long.MAX_VALUE, AFTER_FAILURE))
                .subscribe();
    }

    /** A turn is skipped while the last one is still under way. */
    private static Disposable every(Duration period, Supplier<Mono<Void>> task) {
        return Flux.interval(period)
                .onBackpressureDrop()
                .concatMap(tick -> Mono.defer(task), 0)
                .subscribe();
    }

    private Flux<EventStream> allStreams() {
        return Flux.fromIterable(streams.userIds()).flatMapIterable(streams::of);
    }

    private void startSweep() {
        if (toSweep.isEmpty()) {
            toSweep.addAll(ListUtil.partition(streams.userIds(), ASKED_AT_ONCE));
        }
    }

    private List<Long> takeChanged() {
        List<Long> userIds = changedUserIds.stream().limit(ASKED_AT_ONCE).toList();
        userIds.forEach(changedUserIds::remove);
        return userIds;
    }

    private Mono<Void> ask(List<Long> userIds) {
        Map<Long, Long> revisions = streams.revisionsOf(userIds);
        if (revisions.isEmpty()) {
            return Mono.empty();
        }
        return services.post("http://social-service/internal/unread", revisions, Unread.Batch.class, TIMEOUT)
                .doOnNext(batch -> {
                    if (!batch.complete()) {
                        toSweep.add(userIds);
                    }
                })
                .flatMapIterable(Unread.Batch::numbers)
                .flatMap(this::show, CHECKS_AT_ONCE)
                .then()
                .onErrorResume(e -> {
                    failures.warn(e, "Streams get their numbers later");
                    userIds.forEach(this::refresh);
                    return Mono.delay(AFTER_FAILURE).then();
                });
    }

    /** The revision also rises when a session ends. */
    private Mono<Void> show(Unread unread) {
        return Flux.fromIterable(streams.learn(unread))
                .concatMap(stream -> endIfLoggedOut(stream).doOnSuccess(done -> stream.show(unread.count())))
                .then();
    }

    /** While Redis cannot tell, the stream stays. */
    private Mono<Void> endIfLoggedOut(EventStream stream) {
        return logins.find(stream.loginKey)
                .switchIfEmpty(Mono.fromRunnable(stream::end))
                .doOnError(e -> failures.warn(e, "A stream's session is checked later"))
                .onErrorComplete()
                .then();
    }
}
