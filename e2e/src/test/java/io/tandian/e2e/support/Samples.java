package io.tandian.e2e.support;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;

/** Times taken by a benchmark. */
public final class Samples {

    private final List<Double> millis = new ArrayList<>();

    public <T> T time(Supplier<T> work) {
        long start = System.nanoTime();
        T result = work.get();
        addSince(start);
        return result;
    }

    public void addSince(long startNanos) {
        millis.add((System.nanoTime() - startNanos) / 1e6);
    }

    @Override
    public String toString() {
        List<Double> sorted = millis.stream().sorted().toList();
        return String.format(
                Locale.ROOT,
                "median %.1f ms, p99 %.1f, from %.1f to %.1f, first %.1f (%d samples)",
                sorted.get(sorted.size() / 2),
                sorted.get(sorted.size() * 99 / 100),
                sorted.get(0),
                sorted.get(sorted.size() - 1),
                millis.get(0),
                sorted.size());
    }
}
