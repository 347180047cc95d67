package io.tandian.feed.model;

import io.tandian.feed.learning.Quality;
import io.tandian.feed.learning.Training;
import io.tandian.feed.ranking.Weights;
import java.time.Instant;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The weights in use and how they came about, as the operator sees them and as Redis holds them.
 *
 * @param learned the attempt that gave these weights; absent while they are the defaults
 * @param lastAttempt the latest attempt, whatever came of it
 */
public record Model(
        Map<String, Double> weights,
        @Nullable Attempt learned,
        @Nullable Attempt lastAttempt) {

    static final Model DEFAULT = new Model(Weights.DEFAULT.byName(), null, null);

    public enum Outcome {
        ADOPTED,
        NOT_BETTER,
        TOO_FEW_LIKES
    }

    /** Its other components are those of a {@link Training}. */
    public record Attempt(
            Instant time,
            Outcome outcome,
            int examples,
            int heldOut,
            @Nullable Quality previous,
            @Nullable Quality learned) {}

    Model withTooFewLikes(Instant time) {
        return new Model(weights, learned, new Attempt(time, Outcome.TOO_FEW_LIKES, 0, 0, null, null));
    }

    Model with(Training training, Instant time) {
        Attempt attempt = new Attempt(
                time,
                training.isBetter() ? Outcome.ADOPTED : Outcome.NOT_BETTER,
                training.examples(),
                training.heldOut(),
                training.previous(),
                training.learned());
        return training.isBetter()
                ? new Model(training.weights().byName(), attempt, attempt)
                : new Model(weights, learned, attempt);
    }
}
