package io.tandian.feed.pool;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.tandian.common.blog.Like;
import io.tandian.common.blog.PostSummary;
import io.tandian.common.blog.Withheld;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/**
 * The recent posts and likes of a community, indexed for ranking. The service fills it from blog-service, and a replay from
 * files. It is bounded: the oldest likes make way for new ones, and so do the posts that trend least.
 *
 * <p>It is not thread-safe, and the lists that it gives must not be changed or kept past the next update.
 */
public final class Pool {

    public static final int MAX_POSTS = 30_000;
    public static final int MAX_LIKES = 100_000;

    private static final int TRENDING = 600;
    private static final int MAX_KEPT_CITIES = 1_000;
    private static final Comparator<PooledPost> BY_TREND =
            Comparator.comparingDouble(PooledPost::trend).thenComparing(PooledPost.OLDEST_FIRST);

    private record LikeKey(long userId, long postId) {
        static LikeKey of(Like like) {
            return new LikeKey(like.userId(), like.postId());
        }
    }

    private final Map<Long, PooledPost> postsById = new HashMap<>();
    private final List<PooledPost> posts = new ArrayList<>();
    private final Map<Long, Author> authors = new HashMap<>();
    private final Map<LikeKey, Like> likes = new LinkedHashMap<>();
    private final Map<Long, List<PooledPost>> likedByUser = new HashMap<>();
    private List<PooledPost> trending = List.of();
    private Withheld withheld = Withheld.NOTHING;
    private long time;
    private volatile boolean lacksCities;

    /** Readers fill this, several at once, and each update empties it. */
    private final Cache<String, Listing> cities =
            Caffeine.newBuilder().maximumSize(MAX_KEPT_CITIES).build();

    /** Moves the pool on to a time, and applies the changes. Each list in them is oldest first. */
    public void update(Activity activity, long now) {
        cities.invalidateAll();
        fadeTo(now);
        activity.posts().forEach(post -> put(withKnownShop(post)));
        activity.unlikes().forEach(like -> removeLike(LikeKey.of(like)));
        activity.likes().forEach(this::addLike);
        while (likes.size() > MAX_LIKES) {
            removeLike(likes.keySet().iterator().next());
        }
        settle();
        if (posts.size() > MAX_POSTS) {
            // A tenth at once, so that it is seldom needed.
            posts.stream()
                    .sorted(BY_TREND)
                    .limit(posts.size() - MAX_POSTS * 9L / 10)
                    .toList()
                    .forEach(this::remove);
            settle();
        }
    }

    public void withhold(Withheld now) {
        withheld = now;
    }

    /** Whether a guest could not see the post at the last refresh. */
    public boolean isWithheld(PooledPost post) {
        return withheld.postIds().contains(post.id()) || withheld.userIds().contains(post.authorId());
    }

    public long time() {
        return time;
    }

    public @Nullable PooledPost find(long id) {
        return postsById.get(id);
    }

    /** Oldest first. */
    public List<PooledPost> posts() {
        return posts;
    }

    /** The posts that trend most, best first. */
    public List<PooledPost> trending() {
        return trending;
    }

    /** The posts about shops in the city with this key, or all posts if it is empty. */
    public Listing in(String city) {
        if (city.isEmpty()) {
            return new Listing(city, posts, trending);
        }
        return cities.get(city, key -> {
            List<PooledPost> there =
                    posts.stream().filter(post -> post.city().equals(key)).toList();
            return new Listing(
                    key,
                    there,
                    there.stream().sorted(BY_TREND.reversed()).limit(TRENDING).toList());
        });
    }

    /** Oldest first. */
    public List<PooledPost> postsBy(long authorId) {
        Author author = authors.get(authorId);
        return author == null ? List.of() : author.posts;
    }

    /** The latest like is last. */
    public List<PooledPost> likedBy(long userId) {
        return likedByUser.getOrDefault(userId, List.of());
    }

    private void fadeTo(long now) {
        FadingCount left = FadingCount.ofOne(now - time);
        posts.forEach(post -> post.fade(left));
        authors.values().forEach(author -> author.fadedLikes.fade(left));
        time = Math.max(time, now);
    }

    /** Whether a post came while geo-service did not answer. Only a new pool mends that. */
    boolean lacksCities() {
        return lacksCities;
    }

    /** Gives a post that came while geo-service did not answer the type and the city that this pool has for it. */
    PostSummary withKnownShop(PostSummary summary) {
        PooledPost known = summary.city() == null ? postsById.get(summary.id()) : null;
        return known == null ? summary : known.lendShopTo(summary);
    }

    private void put(PostSummary summary) {
        if (summary.city() == null) {
            lacksCities = true;
        }
        PooledPost known = postsById.get(summary.id());
        if (known != null && summary.deleted()) {
            remove(known);
        } else if (known != null) {
            known.edit(summary);
        } else if (!summary.deleted()) {
            Author author = authors.computeIfAbsent(summary.authorId(), id -> new Author());
            PooledPost post = new PooledPost(summary, author, time);
            postsById.put(post.id(), post);
            insertInOrder(posts, post);
            insertInOrder(author.posts, post);
        }
    }

    private void remove(PooledPost post) {
        List.copyOf(post.likes()).forEach(like -> removeLike(LikeKey.of(like)));
        postsById.remove(post.id());
        removeInOrder(posts, post);
        removeInOrder(post.author().posts, post);
        if (post.author().posts.isEmpty()) {
            authors.remove(post.authorId());
        }
    }

    /** An author's own like counts for nothing. */
    private void addLike(Like like) {
        PooledPost post = postsById.get(like.postId());
        if (post != null && post.authorId() != like.userId() && likes.putIfAbsent(LikeKey.of(like), like) == null) {
            post.add(like, time);
            List<PooledPost> liked = likedByUser.computeIfAbsent(like.userId(), id -> new ArrayList<>(1));
            // By its first time, so that a like which is given again does not pass for a recent one.
            int place = liked.size();
            while (place > 0 && timeOfLike(like.userId(), liked.get(place - 1)) > like.time()) {
                place--;
            }
            liked.add(place, post);
        }
    }

    private long timeOfLike(long userId, PooledPost post) {
        return requireNonNull(likes.get(new LikeKey(userId, post.id()))).time();
    }

    private void removeLike(LikeKey key) {
        Like like = likes.remove(key);
        if (like == null) {
            return;
        }
        PooledPost post = requireNonNull(postsById.get(key.postId()));
        post.remove(like, time);
        List<PooledPost> liked = requireNonNull(likedByUser.get(key.userId()));
        liked.remove(post);
        if (liked.isEmpty()) {
            likedByUser.remove(key.userId());
        }
    }

    /** Goes from the newest post to the oldest, so that few enter the heap only to be pushed out again. */
    private void settle() {
        PriorityQueue<PooledPost> best = new PriorityQueue<>(TRENDING + 1, BY_TREND);
        for (int newer = 0; newer < posts.size(); newer++) {
            PooledPost post = posts.get(posts.size() - 1 - newer);
            post.settle(newer);
            if (best.size() < TRENDING) {
                best.add(post);
            } else if (post.trend() > best.element().trend()) {
                best.remove();
                best.add(post);
            }
        }
        trending = best.stream().sorted(BY_TREND.reversed()).toList();
    }

    private static void insertInOrder(List<PooledPost> list, PooledPost post) {
        list.add(-1 - Collections.binarySearch(list, post, PooledPost.OLDEST_FIRST), post);
    }

    private static void removeInOrder(List<PooledPost> list, PooledPost post) {
        list.remove(Collections.binarySearch(list, post, PooledPost.OLDEST_FIRST));
    }
}
