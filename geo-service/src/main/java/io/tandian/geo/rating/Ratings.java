package io.tandian.geo.rating;

import static java.util.stream.Collectors.toSet;

import io.tandian.common.api.SqlIds;
import io.tandian.common.blog.PostSnapshotRequested;
import io.tandian.common.blog.ShopPost;
import io.tandian.common.blog.ShopPostSnapshot;
import io.tandian.common.social.AccountErased;
import io.tandian.platform.outbox.Outbox;
import io.tandian.platform.redis.IndexGuard;
import io.tandian.platform.redis.ValueCache;
import io.tandian.platform.userdata.Erasable;
import io.tandian.platform.userdata.ErasedUsers;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Propagation;
import org.springframework.transaction.annotation.Transactional;

/**
 * Keeps the newest version of each post and each author's standing, so events may come in any order and any number of times. A
 * shop that a change touches is counted afresh from those, so its {@link Tally} cannot drift.
 */
@Service
public class Ratings implements Erasable {

    private static final long NO_SHOP = 0;

    private final RatingMapper mapper;
    private final ValueCache cache;
    private final IndexGuard guard;
    private final ErasedUsers erased;
    private final Outbox outbox;

    Ratings(RatingMapper mapper, ValueCache cache, IndexGuard guard, ErasedUsers erased, Outbox outbox) {
        this.mapper = mapper;
        this.cache = cache;
        this.guard = guard;
        this.erased = erased;
        this.outbox = outbox;
    }

    /** One for each of the shops. */
    public Map<Long, Tally> of(List<Long> shopIds) {
        return cache.getAll(Tally.KEY, shopIds, this::load);
    }

    @Transactional
    public void postChanged(ShopPost post) {
        mapper.lock();
        store(List.of(post));
    }

    @Transactional
    public void listed(ShopPostSnapshot snapshot) {
        mapper.lock();
        snapshot.suspended().forEach(author -> setStanding(author.userId(), true, author.revision()));
        List<ShopPost> posts = snapshot.posts();
        store(posts);
        if (!snapshot.last()) {
            outbox.add(
                    ShopPostSnapshot.REQUESTED,
                    new PostSnapshotRequested(posts.get(posts.size() - 1).id()));
        }
    }

    @Transactional
    public void authorChanged(long userId, boolean suspended, long revision) {
        mapper.lock();
        setStanding(userId, suspended, revision);
    }

    /** Call it in the transaction of the merge. An event that comes later finds the merge in the shop's row. */
    @Transactional(propagation = Propagation.MANDATORY)
    public void merge(long shopId, long intoId) {
        mapper.lock();
        mapper.move(shopId, intoId);
        recount(Set.of(shopId, intoId));
    }

    /** The user stays suspended for good, so their rows count for nothing while they are deleted. */
    @Transactional
    public void beginErasing(AccountErased event) {
        mapper.lock();
        setStanding(event.userId(), true, Long.MAX_VALUE);
        erased.add(event.userId());
    }

    @Override
    public boolean eraseSome(long userId) {
        return mapper.deletePostsBy(userId, MANY) == MANY;
    }

    private void store(List<ShopPost> posts) {
        Set<Long> gone = erased.among(posts.stream().map(ShopPost::authorId).collect(toSet()));
        List<ShopPost> kept =
                posts.stream().filter(post -> !gone.contains(post.authorId())).toList();
        if (kept.isEmpty()) {
            return;
        }
        String postIds = SqlIds.of(kept.stream().map(ShopPost::id).toList());
        Set<Long> touched = new HashSet<>(mapper.findShopsOf(postIds));
        mapper.mergePosts(kept);
        mapper.followMerges(postIds);
        touched.addAll(mapper.findShopsOf(postIds));
        recount(touched);
    }

    private void setStanding(long userId, boolean suspended, long revision) {
        boolean before = mapper.isSuspended(userId);
        mapper.mergeStanding(userId, suspended, revision);
        if (mapper.isSuspended(userId) != before) {
            recount(mapper.findShopsBy(userId));
        }
    }

    private void recount(Set<Long> shopIds) {
        List<Long> shops = shopIds.stream().filter(id -> id != NO_SHOP).toList();
        if (!shops.isEmpty()) {
            guard.changing(shops.stream().map(Tally.KEY::name).toArray(String[]::new));
            mapper.deleteCounts(SqlIds.of(shops));
            mapper.insertCounts(SqlIds.of(shops));
        }
    }

    private Map<Long, Tally> load(Collection<Long> shopIds) {
        Map<Long, Tally> tallies = new HashMap<>();
        shopIds.forEach(id -> tallies.put(id, Tally.NONE));
        mapper.findCounts(SqlIds.of(shopIds)).forEach(counts -> tallies.put(counts.shopId(), counts.toTally()));
        return tallies;
    }
}
