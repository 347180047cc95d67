package io.tandian.feed.learning;

import static java.util.function.Function.identity;
import static java.util.stream.Collectors.toMap;

import io.tandian.common.blog.Like;
import io.tandian.common.blog.PostSummary;
import io.tandian.common.social.Follow;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What happened in a community. Each list is in the order of time. */
public record History(List<PostSummary> posts, List<Like> likes, List<Follow> follows) {

    /** A like this soon after the same user's last belongs to the same visit, and says more about their path than their taste. */
    private static final Duration VISIT = Duration.ofMinutes(30);

    public History {
        posts = posts.stream()
                .sorted(Comparator.comparingLong(PostSummary::time))
                .toList();
        likes = likes.stream().sorted(Comparator.comparingLong(Like::time)).toList();
        follows =
                follows.stream().sorted(Comparator.comparingLong(Follow::time)).toList();
    }

    public History before(long time) {
        return new History(
                posts.stream().filter(post -> post.time() < time).toList(),
                likes.stream().filter(like -> like.time() < time).toList(),
                follows.stream().filter(follow -> follow.time() < time).toList());
    }

    /**
     * The likes that a ranking could have foreseen: each begins a visit, and is of a post that was there, was not the
     * user's own, and did not have their like yet.
     */
    public List<Like> firstLikesOfVisits() {
        Map<Long, PostSummary> postsById =
                posts.stream().collect(toMap(PostSummary::id, identity(), (first, again) -> first));
        Map<Long, Long> lastTimes = new HashMap<>();
        Set<List<Long>> given = new HashSet<>();
        List<Like> firsts = new ArrayList<>();
        for (Like like : likes) {
            Long last = lastTimes.put(like.userId(), like.time());
            PostSummary post = postsById.get(like.postId());
            boolean isNew = given.add(List.of(like.userId(), like.postId()));
            if (isNew
                    && (last == null || like.time() - last > VISIT.toMillis())
                    && post != null
                    && post.time() < like.time()
                    && post.authorId() != like.userId()) {
                firsts.add(like);
            }
        }
        return firsts;
    }
}
