package io.tandian.stats.visit;

import java.time.LocalDate;
import java.util.Comparator;

/** What is counted separately. Its order is the one in which rows are locked. */
record ScopeDay(String scope, LocalDate day) implements Comparable<ScopeDay> {

    private static final Comparator<ScopeDay> ORDER =
            Comparator.comparing(ScopeDay::scope).thenComparing(ScopeDay::day);

    @Override
    public int compareTo(ScopeDay other) {
        return ORDER.compare(this, other);
    }
}
