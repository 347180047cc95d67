package io.tandian.social.follow;

import io.tandian.common.api.ApiException;
import io.tandian.common.api.ErrorCode;
import io.tandian.common.moderation.Target;
import io.tandian.common.social.Followees;
import io.tandian.common.visibility.Reader;
import io.tandian.platform.redis.IndexGuard;
import io.tandian.platform.userdata.Erasable;
import io.tandian.social.account.Accounts;
import io.tandian.social.avoidance.Avoidances;
import io.tandian.social.avoidance.Stance;
import io.tandian.social.notice.NoticeBoxes;
import io.tandian.social.notice.Notices;
import java.time.Clock;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Propagation;
import org.springframework.transaction.annotation.Transactional;
import org.springframework.transaction.support.TransactionTemplate;

@Service
public class Follows implements Erasable {

    private static final int MAX_FOLLOWEES = 10_000;
    private static final int ERASED_AT_ONCE = 500;

    private final FollowMapper mapper;
    private final FolloweeSets sets;
    private final Accounts accounts;
    private final Avoidances avoidances;
    private final Notices notices;
    private final NoticeBoxes boxes;
    private final IndexGuard guard;
    private final TransactionTemplate transaction;
    private final Clock clock;

    Follows(
            FollowMapper mapper,
            FolloweeSets sets,
            Accounts accounts,
            Avoidances avoidances,
            Notices notices,
            NoticeBoxes boxes,
            IndexGuard guard,
            TransactionTemplate transaction,
            Clock clock) {
        this.mapper = mapper;
        this.sets = sets;
        this.accounts = accounts;
        this.avoidances = avoidances;
        this.notices = notices;
        this.boxes = boxes;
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

    /** Ends the follows between two users. No new one can begin before the transaction ends. */
    @Transactional(propagation = Propagation.MANDATORY)
    public void endBoth(long userId, long otherId) {
        endAllBetween(userId, List.of(otherId));
        Stream.of(userId, otherId).sorted().forEach(boxes::lockAndSignal);
        notices.followChanged(userId, otherId, false);
        notices.followChanged(otherId, userId, false);
    }

    @Override
    @Transactional
    public boolean eraseSome(long userId) {
        List<Long> otherIds = mapper.findNeighbours(userId, ERASED_AT_ONCE);
        if (!otherIds.isEmpty()) {
            endAllBetween(userId, otherIds);
        }
        return !otherIds.isEmpty();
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
            changing(List.of(followerId));
            mapper.lockTallies(Stream.of(followerId, followeeId).sorted().toList());
            if (following) {
                requireNoBlock(follower, followeeId);
            }
            if (mapper.exists(followerId, followeeId) != following) {
                change(followerId, followeeId, following);
            }
        });
    }

    boolean isFollowing(Reader follower, long followeeId) {
        accounts.requireVisible(follower, followeeId);
        return mapper.exists(follower.id(), followeeId);
    }

    /** A block takes the same locks as a follow, so one of the two sees the other. Feeds rely on that. */
    private void requireNoBlock(Reader follower, long followeeId) {
        Stance stance = avoidances.stance(follower, followeeId);
        if (stance.blocking()) {
            throw new ApiException(ErrorCode.USER_BLOCKED);
        }
        if (stance.blockedBy()) {
            throw Target.user(followeeId).notFound();
        }
    }

    private void endAllBetween(long userId, List<Long> otherIds) {
        List<Long> everybody =
                Stream.concat(Stream.of(userId), otherIds.stream()).sorted().toList();
        changing(everybody);
        mapper.lockTallies(everybody);
        mapper.uncountOthers(userId, otherIds);
        mapper.uncount(userId, mapper.deleteFollowers(userId, otherIds), mapper.deleteFollowees(userId, otherIds));
    }

    private void changing(List<Long> followerIds) {
        guard.changing(followerIds.stream()
                .flatMap(id -> Stream.of(Followees.VERSION_KEY.name(id), Followees.SET_KEY.name(id)))
                .toArray(String[]::new));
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
        notices.followChanged(followerId, followeeId, following);
    }
}
