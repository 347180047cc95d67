package io.tandian.common.api;

import java.time.Clock;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.temporal.ChronoUnit;

/** Times are stored as epoch milliseconds, which no zone can shift, and are shown to the second in the clock's zone. */
public final class ApiTime {

    private ApiTime() {}

    public static LocalDateTime of(long epochMillis, Clock clock) {
        return LocalDateTime.ofInstant(Instant.ofEpochMilli(epochMillis), clock.getZone())
                .truncatedTo(ChronoUnit.SECONDS);
    }
}
