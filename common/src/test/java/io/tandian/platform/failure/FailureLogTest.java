package io.tandian.platform.failure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.read.ListAppender;
import io.micrometer.core.instrument.Metrics;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.slf4j.LoggerFactory;

class FailureLogTest {

    private final AtomicLong nanos = new AtomicLong();
    private final FailureLog failures = new FailureLog(FailureLogTest.class, Duration.ofSeconds(1), nanos::get);
    private final ListAppender<ILoggingEvent> lines = new ListAppender<>();
    private final SimpleMeterRegistry meters = new SimpleMeterRegistry();

    @BeforeEach
    void listen() {
        lines.start();
        ((ch.qos.logback.classic.Logger) LoggerFactory.getLogger(FailureLogTest.class)).addAppender(lines);
        Metrics.addRegistry(meters);
    }

    @AfterEach
    void stopListening() {
        lines.stop();
        Metrics.removeRegistry(meters);
    }

    @Test
    void eachKindGetsALineASecondAndATraceAMinuteAndAllAreCounted() {
        RuntimeException refused = new IllegalStateException("wrapper", new IOException("refused"));

        failures.warn(refused, "Call {} failed", 1);
        failures.warn(refused, "Call {} failed", 2);
        failures.warn(new TimeoutException("late"), "Call {} failed", 3);
        nanos.addAndGet(Duration.ofSeconds(1).toNanos());
        failures.warn(refused, "Call {} failed", 4);
        nanos.addAndGet(Duration.ofMinutes(1).toNanos());
        failures.warn(refused, "Call {} failed", 5);

        assertThat(lines.list)
                .extracting(ILoggingEvent::getFormattedMessage, line -> line.getThrowableProxy() != null)
                .containsExactly(
                        tuple("Call 1 failed: java.io.IOException: refused", true),
                        tuple("Call 3 failed: java.util.concurrent.TimeoutException: late", true),
                        tuple("Call 4 failed: java.io.IOException: refused", false),
                        tuple("Call 5 failed: java.io.IOException: refused", true));
        assertThat(meters.counter("tandian.failures", "source", "FailureLogTest", "cause", "IOException")
                        .count())
                .isEqualTo(4);
    }
}
