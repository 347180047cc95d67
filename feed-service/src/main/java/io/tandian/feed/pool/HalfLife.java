package io.tandian.feed.pool;

import java.time.Duration;

/** The paces at which an event fades. Together they span a busy community and a slow one. */
public enum HalfLife {
    HOUR(Duration.ofHours(1)),
    SIX_HOURS(Duration.ofHours(6)),
    DAY(Duration.ofDays(1)),
    FOUR_DAYS(Duration.ofDays(4)),
    TWO_WEEKS(Duration.ofDays(14)),
    SEASON(Duration.ofDays(90));

    private final double millis;

    HalfLife(Duration length) {
        millis = length.toMillis();
    }

    double hours() {
        return millis / Duration.ofHours(1).toMillis();
    }

    /** The share of an event's weight that is left after some time. */
    public double leftAfter(long elapsedMillis) {
        return Math.pow(0.5, Math.max(0, elapsedMillis) / millis);
    }
}
