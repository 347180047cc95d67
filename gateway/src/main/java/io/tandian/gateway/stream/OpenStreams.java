package io.tandian.gateway.stream;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.binder.MeterBinder;
import io.tandian.common.api.ErrorCode;
import io.tandian.common.api.RateLimitedException;
import io.tandian.common.notice.Unread;
import io.tandian.platform.load.Refusals;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Component;

/** This gateway's streams, by user, with the latest number that is known for each user. */
@Component
class OpenStreams implements MeterBinder {

    private static final int PER_USER = 20;
    private static final long NO_REVISION = -1;

    private static final class Listener {
        final List<EventStream> streams = new ArrayList<>(1);
        long revision = NO_REVISION;
    }

    private final Map<Long, Listener> listeners = new HashMap<>();
    private final int max;
    private int count;
    private boolean closed;

    OpenStreams(@Value("${tandian.streams.max}") int max) {
        this.max = max;
    }

    /** Refuses one past either limit. The user's number counts as unknown again, so the new stream gets a fresh one. */
    synchronized void add(EventStream stream) {
        if (closed || count >= max) {
            throw Refusals.refuse("streams");
        }
        Listener listener = listeners.computeIfAbsent(stream.userId, id -> new Listener());
        if (listener.streams.size() >= PER_USER) {
            throw new RateLimitedException(ErrorCode.STREAM_LIMIT, StreamUpdates.HEARTBEAT, PER_USER);
        }
        listener.streams.add(stream);
        listener.revision = NO_REVISION;
        count++;
    }

    synchronized void remove(EventStream stream) {
        Listener listener = listeners.get(stream.userId);
        if (listener != null && listener.streams.remove(stream)) {
            count--;
            if (listener.streams.isEmpty()) {
                listeners.remove(stream.userId);
            }
        }
    }

    synchronized boolean has(long userId) {
        return listeners.containsKey(userId);
    }

    synchronized List<Long> userIds() {
        return List.copyOf(listeners.keySet());
    }

    synchronized List<EventStream> of(long userId) {
        Listener listener = listeners.get(userId);
        return listener == null ? List.of() : List.copyOf(listener.streams);
    }

    /** For those of the users who still have a stream. */
    synchronized Map<Long, Long> revisionsOf(List<Long> userIds) {
        Map<Long, Long> revisions = new HashMap<>();
        userIds.forEach(id ->
                Optional.ofNullable(listeners.get(id)).ifPresent(listener -> revisions.put(id, listener.revision)));
        return revisions;
    }

    /** Returns the streams that are to show it. */
    synchronized List<EventStream> learn(Unread unread) {
        Optional.ofNullable(listeners.get(unread.userId()))
                .ifPresent(listener -> listener.revision = unread.revision());
        return of(unread.userId());
    }

    /** Takes no more streams, and returns those that are open. */
    synchronized List<EventStream> close() {
        closed = true;
        return listeners.values().stream()
                .flatMap(listener -> listener.streams.stream())
                .toList();
    }

    @Override
    public void bindTo(MeterRegistry meters) {
        Gauge.builder("tandian.streams", this::count)
                .description("The streams that are open")
                .register(meters);
    }

    private synchronized int count() {
        return count;
    }
}
