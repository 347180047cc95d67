package io.tandian.e2e.bench;

import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Everybody follows a log-normal number of others, and the lower an id, the more followers it draws. */
record GeneratedGraph(int users) implements Graph {

    private static final double MEAN_FOLLOWEES = 15;
    private static final double SKEW = 2.5;

    @Override
    public IntStream followees(int user) {
        SplittableRandom random = Dice.FOLLOWS.of(user);
        long count = Math.max(1, Math.round(MEAN_FOLLOWEES * Math.exp(random.nextGaussian() - 0.5)));
        return IntStream.generate(() -> 1 + (int) (users * Math.pow(random.nextDouble(), SKEW)))
                .filter(other -> other != user)
                .distinct()
                .limit(Math.min(count, users / 10))
                .sorted();
    }
}
