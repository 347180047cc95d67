package io.tandian.feed.pool;

import static java.util.stream.Collectors.toSet;

import cn.hutool.core.collection.ListUtil;
import io.tandian.common.api.CursorPage;
import io.tandian.common.blog.Like;
import io.tandian.common.blog.PostSummary;
import io.tandian.common.blog.Withheld;
import io.tandian.feed.client.ActivityClient;
import io.tandian.platform.peer.PeerRefusedException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Reads as much recent activity from blog-service as a pool can hold. */
@Component
public class ActivityReader {

    /** The rest of the pool is for older posts that were liked lately. */
    private static final int MAX_CHANGED_POSTS = 20_000;

    private static final int IDS_PER_CALL = 2_000;

    /** A row is stamped before its commit, and a post's transaction may take 10 s. So each read overlaps the last. */
    private static final Duration POST_OVERLAP = Duration.ofSeconds(12);

    /** A like is stamped just before its commit. One that is later than this still waits only for the next reload. */
    private static final Duration LIKE_OVERLAP = Duration.ofSeconds(2);

    private final ActivityClient blog;

    ActivityReader(ActivityClient blog) {
        this.blog = blog;
    }

    public Activity all() {
        return read(-1, -1, List.of(), id -> false);
    }

    /** @param isKnown whether the caller already has a post, by its id */
    Activity since(long time, LongPredicate isKnown) {
        long likesSince = time - LIKE_OVERLAP.toMillis();
        return read(time - POST_OVERLAP.toMillis(), likesSince, blog.unlikes(likesSince), isKnown);
    }

    Withheld withheld() {
        try {
            return blog.withheld();
        } catch (PeerRefusedException refusal) {
            if (!refusal.isRouteMissing()) {
                throw refusal;
            }
            // blog-service has not been upgraded yet.
            return Withheld.NOTHING;
        }
    }

    private Activity read(long postsSince, long likesSince, List<Like> unlikes, LongPredicate isKnown) {
        List<Like> likes = newest(Pool.MAX_LIKES, cursor -> blog.likes(likesSince, cursor));
        List<PostSummary> posts = newest(MAX_CHANGED_POSTS, cursor -> blog.changedPosts(postsSince, cursor));
        Set<Long> changedIds = posts.stream().map(PostSummary::id).collect(toSet());
        List<Long> likedIds = likes.stream()
                .map(Like::postId)
                .distinct()
                .filter(id -> !changedIds.contains(id) && !isKnown.test(id))
                .limit(Pool.MAX_POSTS - posts.size())
                .toList();
        ListUtil.partition(likedIds, IDS_PER_CALL).forEach(ids -> posts.addAll(blog.posts(ids)));
        posts.sort(Comparator.comparingLong(PostSummary::time));
        likes.sort(Comparator.comparingLong(Like::time));
        return new Activity(posts, likes, unlikes);
    }

    private static <T> List<T> newest(int limit, Function<@Nullable String, CursorPage<T>> batchAfter) {
        List<T> items = new ArrayList<>();
        String cursor = null;
        do {
            CursorPage<T> batch = batchAfter.apply(cursor);
            items.addAll(batch.list());
            cursor = batch.cursor();
        } while (cursor != null && items.size() < limit);
        return items;
    }
}
