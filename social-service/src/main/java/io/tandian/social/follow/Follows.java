package io.tandian.social.follow;

import io.tandian.common.api.ApiException;
import io.tandian.common.api.ErrorCode;
import io.tandian.common.social.Followees;
import io.tandian.common.visibility.Reader;
import io.tandian.platform.redis.IndexGuard;
import io.tandian.social.account.Accounts;
import java.time.Clock;
import java.util.Set;
import org.springframework.stereotype.Service;
import org.springframework.transaction.support.TransactionTemplate;

@Service
public class Follows {

    private static final int MAX_FOLLOWEES = 10_000;

    private final FollowMapper mapper;
    private final FolloweeSets sets;
    private final Accounts accounts;
    private final IndexGuard guard;
    private final TransactionTemplate transaction;
    private final Clock clock;

    Follows(
            FollowMapper mapper,
            FolloweeSets sets,
            Accounts accounts,
            IndexGuard guard,
            TransactionTemplate transaction,
            Clock clock) {
        this.mapper = mapper;
        this.sets = sets;
        this.accounts = accounts;
        this.guard = guard;
        this.transaction = transaction;
        this.clock = clock;
    }

    public FollowTally tally(long userId) {
        return mapper.findTally(userId).orElse(FollowTally.NONE);
    }

    public Set<Long> followeeIds(long userId) {
        return sets.all(userId);
    }

    void set(Reader follower, long followeeId, boolean following) {
        long followerId = follower.id();
        if (followerId == followeeId) {
            throw new ApiException(ErrorCode.FOLLOW_SELF);
        }
        // A follow can always be ended, even while the followee is out of sight.
        if (following || !mapper.exists(followerId, followeeId)) {
            accounts.requireVisible(follower, followeeId);
        }
        transaction.executeWithoutResult(status -> {
            guard.changing(Followees.VERSION_KEY.name(followerId), sets.name(followerId));
            mapper.lockTallies(Math.min(followerId, followeeId), Math.max(followerId, followeeId));
            if (mapper.exists(followerId, followeeId) != following) {
                change(followerId, followeeId, following);
            }
        });
    }

    boolean isFollowing(Reader follower, long followeeId) {
        accounts.requireVisible(follower, followeeId);
        return mapper.exists(follower.id(), followeeId);
    }

    private void change(long followerId, long followeeId, boolean following) {
        if (!following) {
            mapper.delete(followerId, followeeId);
        } else if (tally(followerId).followees() < MAX_FOLLOWEES) {
            mapper.insert(followerId, followeeId, clock.millis());
        } else {
            throw new ApiException(ErrorCode.FOLLOW_LIMIT, MAX_FOLLOWEES);
        }
        mapper.count(followerId, followeeId, following ? 1 : -1);
    }
}
