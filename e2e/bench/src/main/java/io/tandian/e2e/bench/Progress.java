package io.tandian.e2e.bench;

import java.time.Duration;
import java.util.Locale;

/** Lines on standard error, each with the time since the start. */
final class Progress {

    private static final long START = System.nanoTime();

    private Progress() {}

    static void say(String line) {
        long seconds = Duration.ofNanos(System.nanoTime() - START).toSeconds();
        System.err.printf(Locale.ROOT, "%2d:%02d %s%n", seconds / 60, seconds % 60, line);
    }
}
