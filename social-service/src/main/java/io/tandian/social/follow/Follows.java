package io.tandian.social.follow;

import io.tandian.common.api.ApiException;
import io.tandian.common.api.CursorPage;
import io.tandian.common.api.CursorQuery;
import io.tandian.common.api.ErrorCode;
import io.tandian.common.api.PageQuery;
import io.tandian.common.social.Followees;
import io.tandian.common.social.UserCard;
import io.tandian.platform.redis.IndexGuard;
import io.tandian.social.account.Accounts;
import java.time.Clock;
import java.util.List;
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

    void set(long followerId, long followeeId, boolean following) {
        if (followerId == followeeId) {
            throw new ApiException(ErrorCode.FOLLOW_SELF);
        }
        accounts.requireExists(followeeId);
        transaction.executeWithoutResult(status -> {
            guard.changing(Followees.VERSION_KEY.name(followerId), sets.name(followerId));
            mapper.lockTallies(Math.min(followerId, followeeId), Math.max(followerId, followeeId));
            if (mapper.exists(followerId, followeeId) != following) {
                change(followerId, followeeId, following);
            }
        });
    }

    boolean isFollowing(long followerId, long followeeId) {
        accounts.requireExists(followeeId);
        return mapper.exists(followerId, followeeId);
    }

    /** By user id, so that pages do not overlap. */
    List<UserCard> common(long userId, long otherId, PageQuery page) {
        accounts.requireExists(otherId);
        return accounts.cards(sets.intersection(userId, otherId).stream()
                .sorted()
                .skip(page.offset())
                .limit(page.limit())
                .toList());
    }

    CursorPage<UserCard> followers(long userId, CursorQuery query) {
        accounts.requireExists(userId);
        return cards(query, mapper.findLatestFollowers(userId, query.keyOr(Long.MAX_VALUE), query.rowsToFetch()));
    }

    CursorPage<UserCard> followees(long userId, CursorQuery query) {
        accounts.requireExists(userId);
        return cards(query, mapper.findLatestFollowees(userId, query.keyOr(Long.MAX_VALUE), query.rowsToFetch()));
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

    private CursorPage<UserCard> cards(CursorQuery query, List<FollowMapper.Link> links) {
        return query.page(
                links,
                FollowMapper.Link::followId,
                page -> accounts.cards(
                        page.stream().map(FollowMapper.Link::userId).toList()));
    }
}
