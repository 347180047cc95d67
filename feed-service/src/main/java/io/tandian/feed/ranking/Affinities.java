package io.tandian.feed.ranking;

import static java.util.Objects.requireNonNull;

import io.tandian.common.blog.Dismissal;
import io.tandian.common.blog.Like;
import io.tandian.common.blog.Taste;
import io.tandian.feed.pool.Pool;
import io.tandian.feed.pool.PooledPost;
import java.time.Duration;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** How close one reader is to authors, shop types and posts. The work is bounded, however active the reader is. */
final class Affinities {

    private static final Duration DISMISSAL_LASTS = Duration.ofDays(14);

    /** Each older like of the reader's counts for this share of the next. */
    private static final double RECENCY = 0.9;

    /** How far each step of a walk through the likes looks back. */
    private static final int LOOK_BACK = 30;

    private static final int NEIGHBOURS = 40;
    private static final int FOLLOWEES = 200;

    final ReaderProfile reader;
    final long now;
    final Map<Long, Double> authorLikes = new HashMap<>();
    final Map<Long, Double> recentAuthorLikes = new HashMap<>();
    final Map<Long, Double> typeShares = new HashMap<>();
    final Map<PooledPost, Double> followeeLikes = new HashMap<>();
    final Map<PooledPost, Double> neighbourLikes = new HashMap<>();
    final Map<Long, Double> neighbourAuthors = new HashMap<>();
    final Map<Long, Double> dismissedAuthors = new HashMap<>();
    final Map<Long, Double> dismissedShops = new HashMap<>();

    Affinities(Pool pool, ReaderProfile reader) {
        this.reader = reader;
        now = pool.time();
        countLikes(pool);
        countFolloweeLikes(pool);
        countNeighbourLikes(pool);
        countDismissals();
    }

    /** The keys with the highest values, best first. */
    static <K> List<K> strongest(Map<K, Double> values, int count, Comparator<K> ties) {
        return values.entrySet().stream()
                .sorted(Map.Entry.<K, Double>comparingByValue()
                        .thenComparing(Map.Entry::getKey, ties)
                        .reversed())
                .limit(count)
                .map(Map.Entry::getKey)
                .toList();
    }

    static <T> List<T> last(List<T> list, int count) {
        return list.subList(Math.max(0, list.size() - count), list.size());
    }

    private void countLikes(Pool pool) {
        double weight = 1;
        // As if there were two more likes of no type, so that one like does not make a type the reader's whole taste.
        double share = 1.0 / (reader.likes().size() + 2);
        for (Taste.Liked like : reader.likes()) {
            authorLikes.merge(like.authorId(), 1.0, Double::sum);
            recentAuthorLikes.merge(like.authorId(), weight, Double::sum);
            weight *= RECENCY;
            PooledPost post = pool.find(like.postId());
            if (post != null && post.typeId() != 0) {
                typeShares.merge(post.typeId(), share, Double::sum);
            }
        }
    }

    private void countFolloweeLikes(Pool pool) {
        reader.followeeIds().stream()
                .map(pool::likedBy)
                .filter(liked -> !liked.isEmpty())
                .limit(FOLLOWEES)
                .forEach(liked ->
                        last(liked, LOOK_BACK / 3).forEach(post -> followeeLikes.merge(post, 1.0, Double::sum)));
    }

    /** A neighbour liked the same posts as the reader. Sharing a post that few others liked says more. */
    private void countNeighbourLikes(Pool pool) {
        Map<Long, Double> closeness = new HashMap<>();
        for (Taste.Liked like : reader.likes()) {
            PooledPost post = pool.find(like.postId());
            List<Like> shared = post == null ? List.of() : post.likes();
            double weight = 1 / Math.sqrt(shared.size());
            last(shared, LOOK_BACK).forEach(other -> closeness.merge(other.userId(), weight, Double::sum));
        }
        closeness.remove(reader.id());
        closeness.replaceAll(
                (userId, shared) -> shared / Math.sqrt(pool.likedBy(userId).size()));
        for (long userId : strongest(closeness, NEIGHBOURS, Comparator.naturalOrder())) {
            double weight = requireNonNull(closeness.get(userId));
            last(pool.likedBy(userId), LOOK_BACK).forEach(post -> neighbourLikes.merge(post, weight, Double::sum));
        }
        // What the reader liked too says nothing new.
        reader.likes().forEach(like -> neighbourLikes.remove(pool.find(like.postId())));
        double total = neighbourLikes.values().stream()
                .mapToDouble(Double::doubleValue)
                .sum();
        neighbourLikes.forEach((post, weight) -> neighbourAuthors.merge(post.authorId(), weight / total, Double::sum));
    }

    private void countDismissals() {
        for (Dismissal dismissal : reader.dismissals()) {
            if (now - dismissal.time() < DISMISSAL_LASTS.toMillis()) {
                dismissedAuthors.merge(dismissal.authorId(), 1.0, Double::sum);
                dismissedShops.merge(dismissal.shopId(), 1.0, Double::sum);
            }
        }
        dismissedShops.remove(0L);
    }
}
