package io.tandian.feed;

import io.tandian.common.blog.BlogDeleted;
import io.tandian.common.blog.BlogPublished;
import io.tandian.common.blog.BlogView;
import io.tandian.common.blog.Position;
import io.tandian.common.blog.TimelineQuery;
import io.tandian.common.social.Followees;
import io.tandian.common.social.Follower;
import io.tandian.feed.client.BlogClient;
import io.tandian.feed.client.SocialClient;
import java.time.LocalDateTime;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Stands in for social-service and blog-service: follows and posts in memory, and the feed's definition over them. */
final class World implements SocialClient, BlogClient {

    private record Follow(long follower, long author) {}

    private final NavigableMap<Position, Long> authorsByPost = new TreeMap<>();
    private final Map<Follow, Long> followKeys = new LinkedHashMap<>();
    private final Map<Long, Long> versions = new HashMap<>();
    private long nextId;

    /** Runs after each answer is worked out and before it is returned: the moment at which a race happens. */
    Consumer<String> afterAnswer = call -> {};

    void reset() {
        authorsByPost.clear();
        followKeys.clear();
        versions.clear();
        afterAnswer = call -> {};
        // Ids cross from one digit to two and three, where their order as text differs.
        nextId = 1;
    }

    BlogPublished publish(long author, long time) {
        Position post = new Position(time, nextId++);
        authorsByPost.put(post, author);
        return new BlogPublished(author, post);
    }

    BlogDeleted delete(Position post) {
        return new BlogDeleted(authorsByPost.remove(post), post);
    }

    void follow(long follower, long author) {
        if (followKeys.putIfAbsent(new Follow(follower, author), nextId++) == null) {
            versions.merge(follower, 1L, Long::sum);
        }
    }

    void unfollow(long follower, long author) {
        if (followKeys.remove(new Follow(follower, author)) != null) {
            versions.merge(follower, 1L, Long::sum);
        }
    }

    List<Position> livePosts() {
        return List.copyOf(authorsByPost.keySet());
    }

    /** Every live post by the authors whom the reader follows now: newest first, and ties by the higher id. */
    List<Long> definition(long reader) {
        return authorsByPost.keySet().stream()
                .filter(post -> followKeys.containsKey(new Follow(reader, authorsByPost.get(post))))
                .sorted(Comparator.comparingLong(Position::time)
                        .thenComparingLong(Position::id)
                        .reversed())
                .map(Position::id)
                .toList();
    }

    @Override
    public long followVersion(long id) {
        return answer("followVersion", version(id));
    }

    @Override
    public Followees followees(long id) {
        List<Long> authors = followKeys.keySet().stream()
                .filter(follow -> follow.follower() == id)
                .map(Follow::author)
                .toList();
        return answer("followees", new Followees(version(id), authors));
    }

    @Override
    public long followerCount(long id) {
        return answer("followerCount", followersAfter(id, 0).count());
    }

    @Override
    public List<Follower> followers(long id, long after, long upTo, int limit) {
        return answer(
                "followers",
                followersAfter(id, after)
                        .filter(each -> each.key() <= upTo)
                        .limit(limit)
                        .toList());
    }

    @Override
    public List<Long> followerBoundaries(long id, long after, int every) {
        return answer(
                "followerBoundaries",
                followersAfter(id, after)
                        .skip(every - 1)
                        .limit(1)
                        .map(Follower::key)
                        .toList());
    }

    @Override
    public List<Position> timeline(TimelineQuery query) {
        return answer(
                "timeline",
                authorsByPost.tailMap(query.after(), false).keySet().stream()
                        .filter(post -> query.authorIds().contains(authorsByPost.get(post)))
                        .limit(query.limit())
                        .toList());
    }

    @Override
    public List<BlogView> posts(long readerId, List<Long> ids) {
        LocalDateTime time = LocalDateTime.MIN;
        return answer(
                "posts",
                authorsByPost.keySet().stream()
                        .filter(post -> ids.contains(post.id()))
                        .map(post -> new BlogView(
                                post.id(), null, authorsByPost.get(post), "", "", "", "", "", 0, false, 0, time, time))
                        .toList());
    }

    long version(long user) {
        return versions.getOrDefault(user, 0L);
    }

    private Stream<Follower> followersAfter(long author, long after) {
        return followKeys.entrySet().stream()
                .filter(follow -> follow.getKey().author() == author && follow.getValue() > after)
                .map(follow -> new Follower(
                        follow.getValue(),
                        follow.getKey().follower(),
                        version(follow.getKey().follower())));
    }

    private <T> T answer(String call, T answer) {
        afterAnswer.accept(call);
        return answer;
    }
}
