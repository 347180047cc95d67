package io.tandian.geo.rating;

import static java.util.stream.Collectors.toSet;

import cn.hutool.core.collection.ListUtil;
import io.tandian.common.api.SqlIds;
import io.tandian.common.blog.PostSnapshotRequested;
import io.tandian.common.blog.ShopPost;
import io.tandian.common.blog.ShopPostSnapshot;
import io.tandian.common.social.AccountErased;
import io.tandian.geo.rating.RatingMapper.Contribution;
import io.tandian.platform.outbox.Outbox;
import io.tandian.platform.redis.IndexGuard;
import io.tandian.platform.redis.ValueCache;
import io.tandian.platform.userdata.Erasable;
import io.tandian.platform.userdata.ErasedUsers;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Propagation;
import org.springframework.transaction.annotation.Transactional;

/**
 * Keeps the newest version of each post and each author's standing, so events may come in any order and any number of times. What
 * a change touches is taken off the shops' {@link Tally tallies} before it and added again after it, so its cost does not grow with a shop's posts.
 */
@Service
public class Ratings implements Erasable {

    private static final long NO_SHOP = 0;
    private static final int BATCH = 1_000;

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
        recount(
                mapper.findContributionsTo(shopId).stream()
                        .flatMap(moved -> Stream.of(moved, new Contribution(moved.userId(), intoId))),
                () -> mapper.move(shopId, intoId));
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
        Map<Long, Long> merges = mapper
                .findMerges(SqlIds.of(posts.stream().map(ShopPost::shopId).toList()))
                .stream()
                .collect(Collectors.toMap(RatingMapper.Merge::id, RatingMapper.Merge::intoId));
        List<ShopPost> kept = posts.stream()
                .filter(post -> !gone.contains(post.authorId()))
                .map(post -> post.about(merges.getOrDefault(post.shopId(), post.shopId())))
                .toList();
        if (!kept.isEmpty()) {
            recount(
                    Stream.concat(
                            mapper
                                    .findContributionsOf(SqlIds.of(
                                            kept.stream().map(ShopPost::id).toList()))
                                    .stream(),
                            kept.stream().map(post -> new Contribution(post.authorId(), post.shopId()))),
                    () -> mapper.mergePosts(kept));
        }
    }

    private void setStanding(long userId, boolean suspended, long revision) {
        recount(
                suspended == mapper.isSuspended(userId) ? Stream.empty() : mapper.findContributionsBy(userId).stream(),
                () -> mapper.mergeStanding(userId, suspended, revision));
    }

    /** @param touched all that the change may alter */
    private void recount(Stream<Contribution> touched, Runnable change) {
        List<Contribution> counted =
                touched.filter(each -> each.shopId() != NO_SHOP).distinct().toList();
        if (!counted.isEmpty()) {
            guard.changing(counted.stream()
                    .map(Contribution::shopId)
                    .distinct()
                    .map(Tally.KEY::name)
                    .toArray(String[]::new));
        }
        List<List<Contribution>> batches = ListUtil.partition(counted, BATCH);
        batches.forEach(batch -> mapper.count(batch, -1));
        change.run();
        batches.forEach(batch -> mapper.count(batch, 1));
    }

    private Map<Long, Tally> load(Collection<Long> shopIds) {
        Map<Long, Tally> tallies = new HashMap<>();
        shopIds.forEach(id -> tallies.put(id, Tally.NONE));
        mapper.findCounts(SqlIds.of(shopIds)).forEach(counts -> tallies.put(counts.shopId(), counts.toTally()));
        return tallies;
    }
}
