package io.tandian.social.follow;

import io.tandian.common.social.Follow;
import io.tandian.common.social.Followees;
import io.tandian.common.social.Follower;
import io.tandian.platform.redis.ValueCache;
import java.util.List;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Isolation;
import org.springframework.transaction.annotation.Transactional;

/** The follow graph as feed-service needs it. */
@Service
class FollowGraph {

    private static final int MAX_BOUNDARIES = 25;

    /** So that the first chunks of a large fan-out start soon. */
    private static final int MAX_SCANNED = 25_000;

    private final FollowMapper mapper;
    private final Follows follows;
    private final ValueCache cache;

    FollowGraph(FollowMapper mapper, Follows follows, ValueCache cache) {
        this.mapper = mapper;
        this.follows = follows;
        this.cache = cache;
    }

    /** Also publishes the version, so that feed-service need not ask again. */
    long version(long userId) {
        return cache.get(
                Followees.VERSION_KEY, userId, () -> follows.tally(userId).version());
    }

    @Transactional(readOnly = true, isolation = Isolation.REPEATABLE_READ)
    Followees followees(long userId) {
        return new Followees(follows.tally(userId).version(), mapper.findFolloweeIds(userId));
    }

    long followerCount(long authorId) {
        return follows.tally(authorId).fans();
    }

    List<Follower> followers(long authorId, long after, long upTo, int limit) {
        return mapper.findFollowers(authorId, after, upTo, limit);
    }

    List<Long> boundaries(long authorId, long after, int every) {
        return mapper.findEveryNthFollowId(
                authorId, after, every, Math.max(every, Math.min(every * MAX_BOUNDARIES, MAX_SCANNED)));
    }

    List<Follow> latestFollows(long userId, int limit) {
        return mapper.findLatestFollows(userId, limit);
    }
}
