package io.tandian.gateway.view;

import cn.hutool.core.util.StrUtil;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.tandian.common.visit.ViewBatch;
import io.tandian.platform.event.BrokerException;
import io.tandian.platform.event.EventSender;
import io.tandian.platform.failure.FailureLog;
import jakarta.annotation.PreDestroy;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Holds views between the request that adds one, which never waits, and the thread that sends them. */
@Component
class ViewBuffer {

    static final int CAPACITY = 100_000;

    private static final Logger log = LoggerFactory.getLogger(ViewBuffer.class);
    private static final FailureLog failures = FailureLog.forRetries(ViewBuffer.class);
    private static final int BATCH = 2_000;

    private record Waiting(ViewBatch.View view, String userAgent) {}

    private final Crawlers crawlers = new Crawlers();
    private final BlockingQueue<Waiting> views = new LinkedBlockingQueue<>(CAPACITY);
    private final EventSender sender;
    private final Counter dropped;

    /** A batch that the broker has not confirmed. It may have arrived, so it is sent again with the same id. */
    private @Nullable ViewBatch unconfirmed;

    ViewBuffer(EventSender sender, MeterRegistry meters) {
        this.sender = sender;
        this.dropped = Counter.builder("tandian.views.dropped")
                .description("Views that were not counted because the buffer was full")
                .register(meters);
    }

    /** @param userAgent by which the view is dropped if it is a crawler's, or empty if it is surely a person's */
    void add(ViewBatch.View view, String userAgent) {
        if (!views.offer(new Waiting(view, StrUtil.subPre(userAgent, Crawlers.MAX_AGENT_LENGTH)))) {
            dropped.increment();
        }
    }

    /** Runs after the last request has been answered. */
    @PreDestroy
    synchronized void close() {
        flush();
        if (waiting() > 0) {
            log.warn("{} views are lost, because the broker is down at shutdown", waiting());
        }
    }

    @Scheduled(fixedDelay = 1, timeUnit = TimeUnit.SECONDS)
    synchronized void flush() {
        try {
            if (unconfirmed != null) {
                send(unconfirmed);
            }
            // Only what is there now. Under load the buffer is never empty, and later views can wait for a fuller
            // batch.
            for (int left = views.size(); left > 0; left -= BATCH) {
                send(nextBatch());
            }
        } catch (BrokerException e) {
            failures.warn(e, "{} views wait in the buffer", waiting());
        }
    }

    private int waiting() {
        return views.size() + (unconfirmed == null ? 0 : unconfirmed.views().size());
    }

    private void send(ViewBatch batch) {
        if (batch.views().isEmpty()) {
            return;
        }

        unconfirmed = batch;
        sender.send(ViewBatch.TYPE, batch);
        unconfirmed = null;
    }

    private ViewBatch nextBatch() {
        List<Waiting> batch = new ArrayList<>();
        views.drainTo(batch, BATCH);
        return new ViewBatch(
                UUID.randomUUID(),
                batch.stream()
                        .filter(each -> !crawlers.include(each.userAgent()))
                        .map(Waiting::view)
                        .toList());
    }
}
