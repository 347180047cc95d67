package io.tandian.e2e.bench;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** The median and the range of some figures. */
record Spread(double median, double low, double high) {

    static Spread of(DoubleStream figures) {
        double[] sorted = figures.sorted().toArray();
        int count = sorted.length;
        return new Spread((sorted[(count - 1) / 2] + sorted[count / 2]) / 2, sorted[0], sorted[count - 1]);
    }

    static Spread of(List<Turn> turns, ToDoubleFunction<Turn> figure) {
        return of(turns.stream().mapToDouble(figure));
    }

    /** Each round is divided by itself, so that a machine that slows down for a while slows both sides. */
    static Spread ofRatios(List<Turn> above, List<Turn> below, ToDoubleFunction<Turn> figure) {
        return of(IntStream.range(0, above.size())
                .mapToDouble(round -> figure.applyAsDouble(above.get(round)) / figure.applyAsDouble(below.get(round))));
    }

    /** Three significant digits, but all of those before the point. */
    static String format(double figure) {
        if (!Double.isFinite(figure)) {
            return "n/a";
        }
        return Math.abs(figure) >= 100
                ? String.format(Locale.ROOT, "%,.0f", figure)
                : BigDecimal.valueOf(figure)
                        .round(new MathContext(3))
                        .stripTrailingZeros()
                        .toPlainString();
    }

    String describe(String unit) {
        return format(median) + unit + (low < high ? " (%s–%s)".formatted(format(low), format(high)) : "");
    }

    Spread percent() {
        return new Spread(100 * median, 100 * low, 100 * high);
    }
}
