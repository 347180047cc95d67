package io.tandian.feed.ranking;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** The linear model: one weight for each {@link Feature}. A score is the logarithm of how likely a like is, plus a constant. */
@SuppressWarnings("EnumOrdinal") // Ordinals index arrays in memory only. Stored weights go by name.
public final class Weights {

    public static final Weights DEFAULT = of(Map.of());

    private final double[] byOrdinal;

    /** @param byOrdinal in the order of the features */
    public Weights(double[] byOrdinal) {
        this.byOrdinal = byOrdinal.clone();
    }

    /** A feature that is not named keeps its default weight, so weights that another release stored still serve. */
    public static Weights of(Map<String, Double> byName) {
        return new Weights(Feature.ALL.stream()
                .mapToDouble(feature -> byName.getOrDefault(feature.name(), feature.defaultWeight))
                .toArray());
    }

    public Map<String, Double> byName() {
        Map<String, Double> byName = new LinkedHashMap<>();
        Feature.ALL.forEach(feature -> byName.put(feature.name(), byOrdinal[feature.ordinal()]));
        return byName;
    }

    public double[] toArray() {
        return byOrdinal.clone();
    }

    public double score(double[] features) {
        double sum = 0;
        for (int i = 0; i < features.length; i++) {
            sum += byOrdinal[i] * features[i];
        }
        return sum;
    }

    /** The reason whose features add most to the score, if any adds to it. */
    Optional<Reason> personalReason(double[] features) {
        double[] terms = new double[Reason.values().length];
        Reason largest = null;
        for (Feature feature : Feature.ALL) {
            if (feature.reason != null) {
                terms[feature.reason.ordinal()] += byOrdinal[feature.ordinal()] * features[feature.ordinal()];
            }
        }
        for (Feature feature : Feature.ALL) {
            if (feature.reason != null
                    && terms[feature.reason.ordinal()] > (largest == null ? 0 : terms[largest.ordinal()])) {
                largest = feature.reason;
            }
        }
        return Optional.ofNullable(largest);
    }
}
