package io.tandian.feed;

import static java.util.function.Function.identity;
import static java.util.stream.Collectors.toMap;

import io.tandian.common.api.ErrorCode;
import io.tandian.common.blog.BlogAssembler;
import io.tandian.common.blog.BlogDeleted;
import io.tandian.common.blog.BlogPublished;
import io.tandian.common.blog.BlogView;
import io.tandian.common.blog.Position;
import io.tandian.common.blog.Post;
import io.tandian.common.blog.PostFacts;
import io.tandian.common.blog.PostQuery;
import io.tandian.common.blog.PostViews;
import io.tandian.common.blog.TimelineQuery;
import io.tandian.common.social.Followees;
import io.tandian.common.social.Follower;
import io.tandian.common.social.UserCard;
import io.tandian.common.visibility.Avoided;
import io.tandian.common.visibility.Reader;
import io.tandian.common.visibility.State;
import io.tandian.feed.client.BlogClient;
import io.tandian.feed.client.SocialClient;
import io.tandian.platform.peer.PeerRefusedException;
import io.tandian.platform.redis.Generation;
import io.tandian.platform.redis.ValueCache;
import java.time.Clock;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.springframework.data.redis.core.StringRedisTemplate;

/**
 * Stands in for social-service and blog-service: follows and posts in memory, and the feed's definition over them. Like
 * them, it publishes in Redis what it is asked for and drops what it changes, so a warm page is made without it.
 */
final class World implements SocialClient, BlogClient {

    private record Follow(long follower, long author) {}

    private final NavigableMap<Position, Long> authorsByPost = new TreeMap<>();
    private final Map<Follow, Long> followKeys = new LinkedHashMap<>();
    private final Map<Long, Long> versions = new HashMap<>();
    private final Set<Position> outOfSight = new HashSet<>();
    private final Set<Long> banned = new HashSet<>();
    private final Set<Follow> blocks = new HashSet<>();
    private final Set<Follow> mutes = new HashSet<>();
    private final ValueCache cache;
    private final StringRedisTemplate redis;
    private final Generation generation;
    private long nextId;

    /** Whether blog-service has only the first release's routes. */
    boolean firstRelease;

    /** Runs after each answer is worked out and before it is returned: the moment at which a race happens. */
    Consumer<String> afterAnswer = call -> {};

    World(ValueCache cache, StringRedisTemplate redis, Generation generation) {
        this.cache = cache;
        this.redis = redis;
        this.generation = generation;
    }

    void reset() {
        firstRelease = false;
        outOfSight.clear();
        banned.clear();
        blocks.clear();
        mutes.clear();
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

    void setOutOfSight(Position post, boolean hidden) {
        changesOfSight++;
        drop(Post.KEY.name(post.id()));
        if (hidden) {
            outOfSight.add(post);
        } else {
            outOfSight.remove(post);
        }
    }

    void setBanned(long author, boolean ban) {
        changesOfSight++;
        drop(UserCard.KEY.name(author));
        if (ban) {
            banned.add(author);
        } else {
            banned.remove(author);
        }
    }

    void setBlocked(long user, long other, boolean block) {
        if (block) {
            blocks.add(new Follow(user, other));
            unfollow(user, other);
            unfollow(other, user);
        } else {
            blocks.remove(new Follow(user, other));
        }
    }

    void setMuted(long user, long other, boolean mute) {
        changesOfSight++;
        drop(Avoided.MUTED_KEY.name(user));
        if (mute) {
            mutes.add(new Follow(user, other));
        } else {
            mutes.remove(new Follow(user, other));
        }
    }

    private boolean isBlocked(long user, long other) {
        return blocks.contains(new Follow(user, other)) || blocks.contains(new Follow(other, user));
    }

    private boolean isInSight(long reader, Position post) {
        long author = authorsByPost.get(post);
        return !outOfSight.contains(post)
                && !banned.contains(author)
                && !isBlocked(reader, author)
                && !mutes.contains(new Follow(reader, author));
    }

    BlogDeleted delete(Position post) {
        drop(Post.KEY.name(post.id()));
        return new BlogDeleted(authorsByPost.remove(post), post);
    }

    void follow(long follower, long author) {
        if (!isBlocked(follower, author) && followKeys.putIfAbsent(new Follow(follower, author), nextId++) == null) {
            raiseVersion(follower);
        }
    }

    void unfollow(long follower, long author) {
        if (followKeys.remove(new Follow(follower, author)) != null) {
            raiseVersion(follower);
        }
    }

    List<Position> livePosts() {
        return List.copyOf(authorsByPost.keySet());
    }

    /** Every live post by the authors whom the reader follows now: newest first, and ties by the higher id. */
    List<Long> definition(long reader) {
        return authorsByPost.keySet().stream()
                .filter(post -> isInSight(reader, post))
                .filter(post -> followKeys.containsKey(new Follow(reader, authorsByPost.get(post))))
                .sorted(Comparator.comparingLong(Position::time)
                        .thenComparingLong(Position::id)
                        .reversed())
                .map(Position::id)
                .toList();
    }

    @Override
    public long followVersion(long id) {
        return answer("followVersion", cache.get(Followees.VERSION_KEY, id, () -> version(id)));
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
                        .filter(post -> query.onlyFor() == null
                                || isInSight(query.onlyFor().id(), post))
                        .limit(query.limit())
                        .toList());
    }

    @Override
    public PostViews posts(PostQuery query) {
        if (firstRelease) {
            throw new PeerRefusedException("posts", 404, ErrorCode.ROUTE_NOT_FOUND);
        }
        return viewsOf(query);
    }

    @Override
    public List<BlogView> livePosts(long readerId, List<Long> ids) {
        return viewsOf(PostQuery.of(new Reader(readerId), ids)).visible();
    }

    private PostViews viewsOf(PostQuery query) {
        List<Long> ids = query.ids();
        Map<Long, Post> posts = cache.getAll(Post.KEY, ids, this::loadPosts);
        Map<Long, UserCard> authors = cache.getAll(
                UserCard.KEY,
                posts.values().stream().map(Post::userId).toList(),
                missing -> missing.stream()
                        .collect(toMap(
                                identity(),
                                id -> banned.contains(id) ? UserCard.blank(id).asBanned() : UserCard.blank(id))));
        long reader = query.reader().id();
        Set<Long> muted = cache.getSet(
                Avoided.MUTED_KEY,
                reader,
                () -> mutes.stream()
                        .filter(mute -> mute.follower() == reader)
                        .map(Follow::author)
                        .toList());
        PostFacts facts = new PostFacts(authors, Map.of(), Set.of(), authors.keySet(), new Avoided(Set.of(), muted));
        return answer(
                "posts",
                BlogAssembler.assemble(PostQuery.ofFeed(query.reader(), ids), posts, facts, Clock.systemUTC()));
    }

    /** Rises whenever something goes out of sight or comes back. */
    int changesOfSight;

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

    private Map<Long, Post> loadPosts(Collection<Long> ids) {
        return authorsByPost.keySet().stream()
                .filter(post -> ids.contains(post.id()))
                .collect(toMap(
                        Position::id,
                        post -> new Post(
                                post.id(),
                                authorsByPost.get(post),
                                null,
                                "",
                                "",
                                "",
                                0,
                                0,
                                post.time(),
                                post.time(),
                                1,
                                List.of(),
                                outOfSight.contains(post) ? State.HIDDEN : State.LIVE,
                                null,
                                null)));
    }

    private void raiseVersion(long follower) {
        versions.merge(follower, 1L, Long::sum);
        drop(Followees.VERSION_KEY.name(follower));
    }

    private void drop(String name) {
        redis.delete(generation.key(name));
    }
}
