package io.tandian.e2e.bench;

import java.util.List;
import java.util.Map;

/**
 * One system's part of a round. Times are in milliseconds.
 *
 * @param rate right answers only, in the row's unit
 * @param cpu for each right answer, by process
 */
record Turn(double rate, double p50, double p99, long errors, Map<String, Double> cpu) {

    /** Of operations that ran one after another and did so much {@code work} each. */
    static Turn ofTimes(List<Double> times, int work, long errors) {
        if (times.isEmpty()) {
            return new Turn(0, 0, 0, errors, Map.of());
        }
        List<Double> sorted = times.stream().sorted().toList();
        double p50 = percentile(sorted, 0.5);
        return new Turn(work * 1000.0 / p50, p50, percentile(sorted, 0.99), errors, Map.of());
    }

    static long errorsIn(List<Turn> turns) {
        return turns.stream().mapToLong(Turn::errors).sum();
    }

    Turn withMoreErrors(long more) {
        return new Turn(rate, p50, p99, errors + more, cpu);
    }

    String describe(Row row) {
        return "%s %s, p50 %s ms, p99 %s ms, %d errors"
                .formatted(Spread.format(rate), row.unit, Spread.format(p50), Spread.format(p99), errors);
    }

    private static double percentile(List<Double> sorted, double share) {
        return sorted.get((int) Math.ceil(share * sorted.size()) - 1);
    }
}
