package io.tandian.feed.learning;

import io.tandian.feed.ranking.Weights;
import java.util.List;
import org.apache.commons.math3.optim.InitialGuess;
import org.apache.commons.math3.optim.MaxEval;
import org.apache.commons.math3.optim.SimpleValueChecker;
import org.apache.commons.math3.optim.nonlinear.scalar.GoalType;
import org.apache.commons.math3.optim.nonlinear.scalar.ObjectiveFunction;
import org.apache.commons.math3.optim.nonlinear.scalar.ObjectiveFunctionGradient;
import org.apache.commons.math3.optim.nonlinear.scalar.gradient.NonLinearConjugateGradientOptimizer;
import org.apache.commons.math3.util.MathArrays;

/** Finds the weights under which the examples' likes are most likely, with a pull towards the default weights. */
final class SoftmaxRegression {

    /** With few likes the weights stay near the defaults, and a feature that never varies keeps its own exactly. */
    private static final double PULL = 2;

    private static final int MAX_ITERATIONS = 60;
    private static final double TOLERANCE = 1e-6;
    private static final double STEP_TOLERANCE = 1e-2;
    private static final double FIRST_STEP = 1e-4;

    private final double[] defaults = Weights.DEFAULT.toArray();
    private final List<Example> examples;
    private final Runnable pause;

    SoftmaxRegression(List<Example> examples, Runnable pause) {
        this.examples = examples;
        this.pause = pause;
    }

    Weights fit() {
        var optimizer = new NonLinearConjugateGradientOptimizer(
                NonLinearConjugateGradientOptimizer.Formula.POLAK_RIBIERE,
                new SimpleValueChecker(TOLERANCE, 0, MAX_ITERATIONS),
                STEP_TOLERANCE,
                TOLERANCE,
                FIRST_STEP);
        return new Weights(optimizer
                .optimize(
                        new ObjectiveFunction(this::loss),
                        new ObjectiveFunctionGradient(this::gradient),
                        GoalType.MINIMIZE,
                        new InitialGuess(defaults),
                        MaxEval.unlimited())
                .getPoint());
    }

    private double loss(double[] point) {
        pause.run();
        Weights weights = new Weights(point);
        return examples.stream().mapToDouble(example -> example.loss(weights)).sum()
                + PULL / 2 * Math.pow(MathArrays.distance(point, defaults), 2);
    }

    private double[] gradient(double[] point) {
        Weights weights = new Weights(point);
        double[] gradient = MathArrays.scale(PULL, MathArrays.ebeSubtract(point, defaults));
        examples.forEach(example -> example.addGradient(weights, gradient));
        return gradient;
    }
}
