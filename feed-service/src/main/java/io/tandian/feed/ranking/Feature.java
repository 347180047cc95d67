package io.tandian.feed.ranking;

import io.tandian.common.blog.Taste;
import io.tandian.feed.pool.HalfLife;
import io.tandian.feed.pool.PooledPost;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The named inputs of the score, each with the weight that it has until one is learned. */
public enum Feature {
    AGE(-0.3, null),
    NEWER_POSTS(-0.6, null),
    FRESH_HOUR(0, null),
    FRESH_DAY(0, null),
    FRESH_TWO_WEEKS(0, null),
    TREND(0.2, null),
    LIKES(0.2, null),
    LIKES_HOUR(0, null),
    LIKES_SIX_HOURS(0, null),
    LIKES_DAY(0.3, null),
    LIKES_TWO_WEEKS(0.3, null),
    AUTHOR_LIKES_PER_POST(0.3, null),
    AUTHOR_LIKES_LATELY(0.1, null),
    SINCE_LAST_LIKE(0.2, null),
    FOLLOWED_AUTHOR(2, Reason.FOLLOWING),
    FOLLOWEE_LIKES(0.5, Reason.FOLLOWEE_LIKED),
    LIKED_AUTHOR(1, Reason.AUTHOR),
    LIKED_AUTHOR_LATELY(1.5, Reason.AUTHOR),
    LIKED_TYPE(5, Reason.TYPE),
    NEIGHBOUR_LIKES(1, Reason.SIMILAR),
    NEIGHBOUR_AUTHOR(1, Reason.SIMILAR),
    DISMISSED_AUTHOR(-5, null),
    DISMISSED_SHOP(-5, null);

    static final List<Feature> ALL = List.of(values());

    private static final double HOUR = Duration.ofHours(1).toMillis();

    final double defaultWeight;

    /** What the reader is told if this is the largest personal term. */
    final @Nullable Reason reason;

    Feature(double defaultWeight, @Nullable Reason reason) {
        this.defaultWeight = defaultWeight;
        this.reason = reason;
    }

    /** Every feature's value, by ordinal. */
    static double[] valuesFor(PooledPost post, Affinities near) {
        double[] values = new double[ALL.size()];
        for (int i = 0; i < values.length; i++) {
            values[i] = ALL.get(i).valueFor(post, near);
        }
        return values;
    }

    private double valueFor(PooledPost post, Affinities near) {
        List<Taste.Liked> likes = near.reader.likes();
        return switch (this) {
            case AGE -> damped((near.now - post.time()) / HOUR);
            case NEWER_POSTS -> damped(post.newerPosts());
            case FRESH_HOUR -> post.freshness().at(HalfLife.HOUR);
            case FRESH_DAY -> post.freshness().at(HalfLife.DAY);
            case FRESH_TWO_WEEKS -> post.freshness().at(HalfLife.TWO_WEEKS);
            case TREND -> Math.log(post.trend() + 1e-7);
            case LIKES -> damped(post.likes().size());
            case LIKES_HOUR -> damped(post.fadedLikes().at(HalfLife.HOUR));
            case LIKES_SIX_HOURS -> damped(post.fadedLikes().at(HalfLife.SIX_HOURS));
            case LIKES_DAY -> damped(post.fadedLikes().at(HalfLife.DAY));
            case LIKES_TWO_WEEKS -> damped(post.fadedLikes().at(HalfLife.TWO_WEEKS));
            case AUTHOR_LIKES_PER_POST ->
                Math.log((post.author().likes() + 1.0) / (post.author().posts().size() + 1.0));
            case AUTHOR_LIKES_LATELY -> damped(post.author().fadedLikes().at(HalfLife.TWO_WEEKS));
            case SINCE_LAST_LIKE ->
                !likes.isEmpty() && post.time() > likes.get(0).time() ? 1 : 0;
            case FOLLOWED_AUTHOR -> near.reader.followeeIds().contains(post.authorId()) ? 1 : 0;
            case FOLLOWEE_LIKES -> damped(near.followeeLikes.getOrDefault(post, 0.0));
            case LIKED_AUTHOR -> damped(near.authorLikes.getOrDefault(post.authorId(), 0.0));
            case LIKED_AUTHOR_LATELY -> damped(near.recentAuthorLikes.getOrDefault(post.authorId(), 0.0));
            case LIKED_TYPE -> near.typeShares.getOrDefault(post.typeId(), 0.0);
            case NEIGHBOUR_LIKES -> damped(near.neighbourLikes.getOrDefault(post, 0.0));
            case NEIGHBOUR_AUTHOR -> damped(20 * near.neighbourAuthors.getOrDefault(post.authorId(), 0.0));
            case DISMISSED_AUTHOR -> damped(near.dismissedAuthors.getOrDefault(post.authorId(), 0.0));
            case DISMISSED_SHOP -> damped(near.dismissedShops.getOrDefault(post.shopId(), 0.0));
        };
    }

    /** The logarithm of one more than a count, so that each further event adds less. */
    private static double damped(double count) {
        return count <= 0 ? 0 : Math.log(1 + count);
    }
}
