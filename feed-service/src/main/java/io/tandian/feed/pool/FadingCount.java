package io.tandian.feed.pool;

import java.util.Arrays;

/** A count of events in which each one fades, kept at every {@link HalfLife}. */
public final class FadingCount {

    private static final HalfLife[] HALF_LIVES = HalfLife.values();

    /** Arithmetic on numbers near the smallest double is slow, so a count ends before it gets there. */
    private static final double NEGLIGIBLE = 1e-30;

    /** With these weights the half-lives add up to about the inverse of the age, which suits a community of any pace. */
    private static final double[] BLEND = Arrays.stream(HALF_LIVES)
            .mapToDouble(halfLife -> 1 / halfLife.hours())
            .toArray();

    private final double[] values = new double[HALF_LIVES.length];

    /** What is left of one event after some time. */
    static FadingCount ofOne(long elapsedMillis) {
        FadingCount one = new FadingCount();
        Arrays.setAll(one.values, i -> HALF_LIVES[i].leftAfter(elapsedMillis));
        return one;
    }

    @SuppressWarnings("EnumOrdinal") // The array is made from the enum's own values.
    public double at(HalfLife halfLife) {
        return values[halfLife.ordinal()];
    }

    /** One number for all the half-lives. */
    double blended() {
        double sum = 0;
        for (int i = 0; i < values.length; i++) {
            sum += BLEND[i] * values[i];
        }
        return sum;
    }

    void add(FadingCount events, int times) {
        for (int i = 0; i < values.length; i++) {
            values[i] = Math.max(0, values[i] + times * events.values[i]);
        }
    }

    /** @param left what is left of one event after the time that has passed */
    void fade(FadingCount left) {
        for (int i = 0; i < values.length; i++) {
            values[i] = values[i] < NEGLIGIBLE ? 0 : values[i] * left.values[i];
        }
    }
}
