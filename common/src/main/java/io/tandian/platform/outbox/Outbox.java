package io.tandian.platform.outbox;

import static java.util.Objects.requireNonNull;

import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.TimeGauge;
import io.micrometer.core.instrument.binder.MeterBinder;
import io.tandian.common.event.EventType;
import io.tandian.platform.event.BrokerException;
import io.tandian.platform.event.EventSender;
import io.tandian.platform.failure.FailureLog;
import io.tandian.platform.trace.Traces;
import java.time.Clock;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.support.GeneratedKeyHolder;
import org.springframework.jdbc.support.KeyHolder;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.scheduling.concurrent.CustomizableThreadFactory;
import org.springframework.transaction.support.TransactionSynchronization;
import org.springframework.transaction.support.TransactionSynchronizationManager;
import org.springframework.util.Assert;
import tools.jackson.databind.json.JsonMapper;

/**
 * Makes an event as durable as the transaction that causes it. The event is a row until the broker has confirmed it.
 * It is sent right after the commit, on another thread, and a sweeper sends whatever that left.
 *
 * <p>A service that uses it imports this class and has an {@code outbox} table.
 */
public class Outbox implements MeterBinder, AutoCloseable {

    private static final FailureLog failures = FailureLog.forRetries(Outbox.class);

    /** How long a row belongs to whoever is sending it, so that replicas seldom send the same row. */
    private static final Duration CLAIM = Duration.ofSeconds(3);

    private static final int SWEEP_BATCH = 100;
    private static final int SENDERS = 4;
    private static final int SENDERS_QUEUE = 1_000;

    private record Entry(
            long id,
            String topic,
            String tag,
            String body,
            @Nullable String trace,
            long dueAt) {}

    private final JdbcClient jdbc;
    private final EventSender sender;
    private final JsonMapper json;
    private final Traces traces;
    private final Clock clock;

    /** When the oldest unsent event was made, as of the last sweep that reached MySQL. */
    private volatile Optional<Long> oldest = Optional.empty();

    /** What does not fit in the queue is left to the sweeper. */
    private final ExecutorService senders = new ThreadPoolExecutor(
            SENDERS,
            SENDERS,
            0,
            TimeUnit.SECONDS,
            new ArrayBlockingQueue<>(SENDERS_QUEUE),
            new CustomizableThreadFactory("outbox-"),
            new ThreadPoolExecutor.DiscardPolicy());

    Outbox(JdbcClient jdbc, EventSender sender, JsonMapper json, Traces traces, Clock clock) {
        this.jdbc = jdbc;
        this.sender = sender;
        this.json = json;
        this.traces = traces;
        this.clock = clock;
    }

    /** Adds the event to the current transaction. */
    public <E> void add(EventType<E> type, E event) {
        Assert.state(TransactionSynchronizationManager.isActualTransactionActive(), "An event needs a transaction");
        String body = json.writeValueAsString(event);
        long now = clock.millis();
        long dueAt = now + CLAIM.toMillis();
        String trace = traces.current().orElse(null);
        KeyHolder key = new GeneratedKeyHolder();
        jdbc.sql("INSERT INTO outbox (topic, tag, body, trace, created_at, due_at) VALUES (?, ?, ?, ?, ?, ?)")
                .params(Arrays.asList(type.topic(), type.tag(), body, trace, now, dueAt))
                .update(key);
        Entry entry = new Entry(requireNonNull(key.getKey()).longValue(), type.topic(), type.tag(), body, trace, dueAt);
        TransactionSynchronizationManager.registerSynchronization(new TransactionSynchronization() {
            @Override
            public void afterCommit() {
                senders.execute(() -> orLeaveForSweeper(() -> send(entry)));
            }
        });
    }

    /** Looks at every unsent row, and not at those past some last id: ids do not commit in order. */
    @Scheduled(fixedDelay = 1, timeUnit = TimeUnit.SECONDS)
    void sweep() {
        orLeaveForSweeper(() -> {
            oldest = jdbc.sql("SELECT created_at FROM outbox ORDER BY id LIMIT 1")
                    .query(Long.class)
                    .optional();
            List<Entry> due;
            do {
                due = jdbc.sql(
                                "SELECT id, topic, tag, body, trace, due_at FROM outbox WHERE due_at <= ? ORDER BY due_at LIMIT ?")
                        .params(clock.millis(), SWEEP_BATCH)
                        .query(Entry.class)
                        .list();
                due.stream().filter(this::claim).forEach(this::send);
            } while (due.size() == SWEEP_BATCH);
        });
    }

    /** A scrape does not ask MySQL, so that it still works when MySQL does not. */
    @Override
    public void bindTo(MeterRegistry meters) {
        TimeGauge.builder(
                        "tandian.outbox.age",
                        () -> oldest.map(time -> clock.millis() - time).orElse(0L),
                        TimeUnit.MILLISECONDS)
                .description("How long the oldest unsent event has waited")
                .register(meters);
    }

    @Override
    public void close() {
        senders.shutdownNow();
    }

    private boolean claim(Entry entry) {
        return jdbc.sql("UPDATE outbox SET due_at = ? WHERE id = ? AND due_at = ?")
                        .params(clock.millis() + CLAIM.toMillis(), entry.id(), entry.dueAt())
                        .update()
                == 1;
    }

    private void send(Entry entry) {
        traces.continuing(entry.trace(), "send " + entry.tag(), () -> {
            sender.send(entry.topic(), entry.tag(), entry.body());
            return jdbc.sql("DELETE FROM outbox WHERE id = ?").param(entry.id()).update();
        });
    }

    private static void orLeaveForSweeper(Runnable sending) {
        try {
            sending.run();
        } catch (BrokerException | DataAccessException e) {
            failures.warn(e, "Events stay in the outbox until the broker takes them");
        }
    }
}
