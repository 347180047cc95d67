package io.tandian.platform.failure;

import cn.hutool.core.util.ArrayUtil;
import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.Ticker;
import io.micrometer.core.instrument.Metrics;
import java.time.Duration;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.slf4j.event.Level;
import org.springframework.core.NestedExceptionUtils;

/**
 * Logs failures that may repeat many times a second, so that none is hidden and none floods the log. Each kind, which is
 * a message with a root cause, gets at most one line in an interval and one stack trace in a minute. Every failure is
 * counted in the metric {@code tandian.failures}, logged or not.
 */
public final class FailureLog {

    private static final Duration TRACE_INTERVAL = Duration.ofMinutes(1);

    private record Kind(String format, Class<?> rootCause) {}

    private final Logger log;
    private final String source;
    private final Cache<Kind, Boolean> recentLines;
    private final Cache<Kind, Boolean> recentTraces;

    /** For failures of requests and messages: one line a second. */
    public FailureLog(Class<?> source) {
        this(source, Duration.ofSeconds(1), Ticker.systemTicker());
    }

    FailureLog(Class<?> source, Duration lineInterval, Ticker ticker) {
        this.log = LoggerFactory.getLogger(source);
        this.source = source.getSimpleName();
        this.recentLines = Caffeine.newBuilder()
                .expireAfterWrite(lineInterval)
                .ticker(ticker)
                .build();
        this.recentTraces = Caffeine.newBuilder()
                .expireAfterWrite(TRACE_INTERVAL)
                .ticker(ticker)
                .build();
    }

    /** For background work that tries again until it succeeds: one line a minute. */
    public static FailureLog forRetries(Class<?> source) {
        return new FailureLog(source, TRACE_INTERVAL, Ticker.systemTicker());
    }

    /** The format is a constant, with SLF4J's placeholders. */
    public void warn(Throwable failure, String format, Object... arguments) {
        record(Level.WARN, failure, format, arguments);
    }

    public void error(Throwable failure, String format, Object... arguments) {
        record(Level.ERROR, failure, format, arguments);
    }

    private void record(Level level, Throwable failure, String format, Object[] arguments) {
        Throwable root = NestedExceptionUtils.getMostSpecificCause(failure);
        Metrics.counter(
                        "tandian.failures",
                        "source",
                        source,
                        "cause",
                        root.getClass().getSimpleName())
                .increment();
        Kind kind = new Kind(format, root.getClass());
        if (isFirst(recentLines, kind)) {
            log.atLevel(level)
                    .setCause(isFirst(recentTraces, kind) ? failure : null)
                    .log(format + ": {}", ArrayUtil.append(arguments, root.toString()));
        }
    }

    private static boolean isFirst(Cache<Kind, Boolean> recent, Kind kind) {
        return recent.asMap().putIfAbsent(kind, true) == null;
    }
}
