package io.tandian.feed.learning;

import io.tandian.common.blog.Like;
import io.tandian.common.blog.PostSummary;
import io.tandian.common.blog.Taste;
import io.tandian.common.social.Follow;
import io.tandian.feed.pool.Activity;
import io.tandian.feed.pool.Pool;
import io.tandian.feed.ranking.Pick;
import io.tandian.feed.ranking.Ranker;
import io.tandian.feed.ranking.ReaderProfile;
import io.tandian.feed.ranking.Weights;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.Predicate;

/** Plays a history into a {@link Pool}, and stands in for the services that know each reader. It only goes forward. */
public final class Playback {

    private final History history;
    private final Pool pool = new Pool();
    private final Map<Long, Long> authorsByPost = new HashMap<>();
    private final Map<Long, Map<Long, Taste.Liked>> likesByUser = new HashMap<>();
    private final Map<Long, Set<Long>> followeesByUser = new HashMap<>();
    private final Map<Long, Integer> likeCounts = new HashMap<>();
    private int posts;
    private int likes;
    private int follows;

    public Playback(History history) {
        this.history = history;
    }

    /** Applies every event that is strictly earlier. */
    public void advanceTo(long time) {
        List<PostSummary> newPosts = from(history.posts(), posts, post -> post.time() < time);
        List<Like> newLikes = from(history.likes(), likes, like -> like.time() < time);
        List<Follow> newFollows = from(history.follows(), follows, follow -> follow.time() < time);
        posts += newPosts.size();
        likes += newLikes.size();
        follows += newFollows.size();
        newPosts.forEach(post -> authorsByPost.put(post.id(), post.authorId()));
        newLikes.forEach(this::remember);
        newFollows.forEach(follow -> followeesByUser
                .computeIfAbsent(follow.followerId(), id -> new HashSet<>())
                .add(follow.followeeId()));
        pool.update(new Activity(newPosts, newLikes, List.of()), time);
    }

    public Pool pool() {
        return pool;
    }

    /** Every post so far, also those that the pool has dropped. Oldest first. */
    public List<PostSummary> posts() {
        return history.posts().subList(0, posts);
    }

    public int likesOf(long postId) {
        return likeCounts.getOrDefault(postId, 0);
    }

    public boolean hasLiked(long userId, long postId) {
        return likesByUser.getOrDefault(userId, Map.of()).containsKey(postId);
    }

    public ReaderProfile profileOf(long userId) {
        List<Taste.Liked> latest =
                new ArrayList<>(likesByUser.getOrDefault(userId, Map.of()).values());
        Collections.reverse(latest);
        return new ReaderProfile(
                userId,
                followeesByUser.getOrDefault(userId, Set.of()),
                latest.stream()
                        .filter(like -> like.authorId() != userId)
                        .limit(Taste.MAX_LIKES)
                        .toList(),
                List.of(),
                Set.of(),
                Set.of());
    }

    /** The first page of For you. A history does not say what was shown, so a post counts as unseen until it is liked. */
    public List<Long> forYou(long userId, Weights weights) {
        return firstPage(userId, places -> Ranker.forYou(pool, profileOf(userId), weights, id -> false, places));
    }

    public List<Long> trending(long userId) {
        return firstPage(userId, places -> Ranker.trending(pool, places));
    }

    /** Like a page of the service, it is topped up when its filters drop some posts. */
    private List<Long> firstPage(long userId, IntFunction<List<Pick>> ranking) {
        List<Long> page = allowed(userId, ranking.apply(3 * Quality.PLACES));
        return page.size() == Quality.PLACES ? page : allowed(userId, ranking.apply(Ranker.ALL_PLACES));
    }

    private List<Long> allowed(long userId, List<Pick> picks) {
        return picks.stream()
                .map(Pick::postId)
                .filter(id -> !hasLiked(userId, id) && !Objects.equals(authorsByPost.get(id), userId))
                .limit(Quality.PLACES)
                .toList();
    }

    private void remember(Like like) {
        Long authorId = authorsByPost.get(like.postId());
        if (authorId != null && !hasLiked(like.userId(), like.postId())) {
            likesByUser
                    .computeIfAbsent(like.userId(), id -> new LinkedHashMap<>())
                    .put(like.postId(), new Taste.Liked(like.postId(), authorId, like.time()));
            likeCounts.merge(like.postId(), 1, Integer::sum);
        }
    }

    private static <E> List<E> from(List<E> events, int start, Predicate<E> hasHappened) {
        return events.subList(start, events.size()).stream()
                .takeWhile(hasHappened)
                .toList();
    }
}
