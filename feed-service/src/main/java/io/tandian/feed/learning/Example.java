package io.tandian.feed.learning;

import io.tandian.feed.ranking.Weights;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import org.apache.commons.math3.stat.StatUtils;

/**
 * One like as a choice among candidates. To bound memory it keeps the strongest rivals and a sample of the rest, each of
 * which stands for several.
 */
final class Example {

    private static final int STRONGEST = 40;
    private static final int SAMPLED = 20;

    /** The liked post's features come first. */
    private final List<double[]> rows = new ArrayList<>();

    private final double sampleWeight;

    /** @param rivals the other candidates' features */
    Example(double[] liked, Collection<double[]> rivals, Random random) {
        List<double[]> sorted = new ArrayList<>(rivals);
        sorted.sort(Comparator.comparingDouble(Weights.DEFAULT::score).reversed());
        List<double[]> rest = sorted.subList(Math.min(STRONGEST, sorted.size()), sorted.size());
        Collections.shuffle(rest, random);
        rows.add(liked);
        rows.addAll(sorted.subList(0, Math.min(STRONGEST + SAMPLED, sorted.size())));
        sampleWeight = Math.max(1, (double) rest.size() / SAMPLED);
    }

    /** The negative log-likelihood of the like, under a softmax over the candidates. */
    double loss(Weights weights) {
        return -Math.log(Math.max(Double.MIN_NORMAL, probabilities(weights)[0]));
    }

    void addGradient(Weights weights, double[] gradient) {
        double[] probabilities = probabilities(weights);
        probabilities[0] -= 1;
        for (int row = 0; row < rows.size(); row++) {
            double[] features = rows.get(row);
            for (int i = 0; i < gradient.length; i++) {
                gradient[i] += probabilities[row] * features[i];
            }
        }
    }

    private double[] probabilities(Weights weights) {
        double[] values = new double[rows.size()];
        Arrays.setAll(values, row -> weights.score(rows.get(row)));
        double highest = StatUtils.max(values);
        Arrays.setAll(values, row -> Math.exp(values[row] - highest) * (row > STRONGEST ? sampleWeight : 1));
        double sum = StatUtils.sum(values);
        Arrays.setAll(values, row -> values[row] / sum);
        return values;
    }
}
