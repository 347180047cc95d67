package io.tandian.feed.learning;

import io.tandian.feed.ranking.Weights;

/**
 * One attempt to learn better weights.
 *
 * @param examples how many likes the new weights were learned from
 * @param heldOut how many later likes both sets of weights were judged on
 * @param previous how the weights in use did on those
 * @param learned how the new ones did
 */
public record Training(Weights weights, int examples, int heldOut, Quality previous, Quality learned) {

    public boolean isBetter() {
        return learned.ndcg10() > previous.ndcg10();
    }
}
