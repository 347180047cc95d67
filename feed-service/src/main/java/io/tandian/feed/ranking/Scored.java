package io.tandian.feed.ranking;

import io.tandian.feed.pool.PooledPost;
import java.util.Comparator;

/** A candidate with its score, on a logarithmic scale. */
record Scored(PooledPost post, double score, Reason why) {

    /** Ties go to the newer post. */
    static final Comparator<Scored> BEST_FIRST = (one, other) -> one.score == other.score
            ? Integer.compare(one.post.newerPosts(), other.post.newerPosts())
            : Double.compare(other.score, one.score);

    Scored plus(double change) {
        return new Scored(post, score + change, why);
    }
}
