package io.tandian.blog.like;

import static java.util.stream.Collectors.toSet;

import io.tandian.blog.client.Users;
import io.tandian.blog.post.Posts;
import io.tandian.common.blog.LikesChanged;
import io.tandian.common.blog.Post;
import io.tandian.common.blog.PostTitle;
import io.tandian.common.blog.RecentLikes;
import io.tandian.common.blog.Taste;
import io.tandian.common.visibility.Avoided;
import io.tandian.common.visibility.Reader;
import io.tandian.platform.outbox.Outbox;
import io.tandian.platform.redis.IndexGuard;
import io.tandian.platform.redis.ValueCache;
import io.tandian.platform.userdata.Erasable;
import java.time.Clock;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.springframework.stereotype.Service;

/** A like's row and its post's count change together, under the post's lock, so the two cannot drift. Likes that
 * would queue for that lock share one transaction, and each is acknowledged when it has committed.
 */
@Service
public class Likes implements Erasable {

    private static final int RECENT = 200;
    private static final int POPULAR = 1_000;

    /** @param newState whether the user is to like the post, given whether they do now */
    private record LikeChange(Reader user, Predicate<Boolean> newState) {

        long userId() {
            return user.id();
        }
    }

    private final Batcher<Long, LikeChange, Optional<LikeState>> changes = new Batcher<>(this::applyBatch);
    private final LikeMapper mapper;
    private final LikerIndex index;
    private final Posts posts;
    private final Users users;
    private final IndexGuard guard;
    private final ValueCache cache;
    private final Outbox outbox;
    private final Clock clock;

    Likes(
            LikeMapper mapper,
            LikerIndex index,
            Posts posts,
            Users users,
            IndexGuard guard,
            ValueCache cache,
            Outbox outbox,
            Clock clock) {

        this.mapper = mapper;
        this.index = index;
        this.posts = posts;
        this.users = users;
        this.guard = guard;
        this.cache = cache;
        this.outbox = outbox;
        this.clock = clock;
    }

    /** The ids of those of the posts that the user likes. */
    public Set<Long> likedBy(long userId, Collection<Post> page) {
        List<Long> ids =
                page.stream().filter(post -> post.liked() > 0).map(Post::id).toList();
        if (ids.isEmpty()) {
            return Set.of();
        }
        RecentLikes recent = cache.get(RecentLikes.KEY, userId, () -> recentLikesOf(userId));
        return page.stream().allMatch(recent::covers)
                ? ids.stream().filter(recent.postIds()::contains).collect(toSet())
                : mapper.findLiked(userId, ids);
    }

    LikeState toggle(Reader user, long postId) {
        return submit(postId, new LikeChange(user, liked -> !liked));
    }

    LikeState set(Reader user, long postId, boolean like) {
        return submit(postId, new LikeChange(user, liked -> like));
    }

    /** Earliest first. */
    public List<Long> firstLikerIds(long postId) {
        return guard.get(index, postId).stream().map(LikeMapper.Liker::userId).toList();
    }

    /** The same without those who are out of the reader's sight. It is not cached. */
    public List<Long> firstVisibleLikerIds(Reader reader, Avoided blocks, long postId) {
        return mapper.findEarliestVisible(reader, blocks, postId, LikerIndex.SHOWN);
    }

    @Override
    public boolean eraseSome(long userId) {
        List<Long> postIds = mapper.findHighestLiked(userId, FEW);
        for (long postId : postIds) {
            posts.changeEvenIfDeleted(
                    postId,
                    post -> posts.countLikes(post, -mapper.delete(postId, List.of(userId))),
                    index.name(postId),
                    RecentLikes.KEY.name(userId),
                    Taste.KEY.name(userId));
        }
        return postIds.size() == FEW || mapper.deleteWithdrawals(userId, MANY) == MANY;
    }

    private RecentLikes recentLikesOf(long userId) {
        List<Long> ids = mapper.findHighestLiked(userId, RECENT);
        return new RecentLikes(ids.size() < RECENT ? 0 : ids.get(RECENT - 1), Set.copyOf(ids));
    }

    private LikeState submit(long postId, LikeChange change) {
        return changes.submit(postId, change).orElseThrow(() -> Posts.notFound(postId));
    }

    /** Gives nothing for a change whose user may not see the post. */
    private List<Optional<LikeState>> applyBatch(long postId, List<LikeChange> batch) {
        List<Long> userIds = batch.stream().map(LikeChange::userId).distinct().toList();
        String[] indexes = Stream.concat(
                        Stream.of(index.name(postId)),
                        userIds.stream().flatMap(id -> Stream.of(RecentLikes.KEY.name(id), Taste.KEY.name(id))))
                .toArray(String[]::new);
        // A block counts in both directions, so the author's blocks answer for the whole batch.
        long authorId = posts.authorOf(postId);
        Set<Long> blocked = users.blockedAmong(authorId, userIds);
        Avoided acrossBlock = Avoided.ofBlocks(Set.of(authorId));
        return posts.withLock(
                postId,
                post -> {
                    Set<Long> before = mapper.findLikers(postId, userIds);
                    Set<Long> after = new HashSet<>(before);
                    BiPredicate<Reader, Avoided> maySee = posts.visibilityOf(post);
                    List<Optional<LikeState>> states = new ArrayList<>();
                    for (LikeChange change : batch) {
                        if (!maySee.test(
                                change.user(), blocked.contains(change.userId()) ? acrossBlock : Avoided.NONE)) {
                            states.add(Optional.empty());
                            continue;
                        }
                        boolean likes = change.newState().test(after.remove(change.userId()));
                        if (likes) {
                            after.add(change.userId());
                        }
                        states.add(Optional.of(new LikeState(likes, post.liked() + after.size() - before.size())));
                    }
                    store(post, before, after);
                    return states;
                },
                indexes);
    }

    private void store(Post post, Set<Long> before, Set<Long> after) {
        List<Long> added =
                after.stream().filter(userId -> !before.contains(userId)).toList();
        List<Long> removed =
                before.stream().filter(userId -> !after.contains(userId)).toList();
        if (!added.isEmpty()) {
            mapper.insert(post.id(), added, clock.millis());
        }
        if (!removed.isEmpty()) {
            mapper.recordWithdrawal(post.id(), removed, clock.millis());
            mapper.delete(post.id(), removed);
        }
        if (!before.equals(after)) {
            long version = posts.countLikes(post, added.size() - removed.size());
            outbox.add(
                    post.liked() < POPULAR ? LikesChanged.TYPE : LikesChanged.POPULAR,
                    new LikesChanged(PostTitle.of(post), version, clock.millis(), added, removed));
        }
    }
}
