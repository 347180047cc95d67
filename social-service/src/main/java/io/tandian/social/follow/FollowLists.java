package io.tandian.social.follow;

import cn.hutool.core.collection.ListUtil;
import io.tandian.common.api.CursorPage;
import io.tandian.common.api.CursorQuery;
import io.tandian.common.api.PageQuery;
import io.tandian.common.social.ListedUser;
import io.tandian.common.social.Relations;
import io.tandian.common.social.UserCard;
import io.tandian.common.visibility.Reader;
import io.tandian.social.account.Accounts;
import java.util.List;
import org.springframework.stereotype.Service;

/** Lists of users from the follow graph, as one reader sees them. */
@Service
class FollowLists {

    private static final int CARDS_AT_ONCE = 200;

    private final FollowMapper mapper;
    private final FolloweeSets sets;
    private final Accounts accounts;

    FollowLists(FollowMapper mapper, FolloweeSets sets, Accounts accounts) {
        this.mapper = mapper;
        this.sets = sets;
        this.accounts = accounts;
    }

    /** By user id, so that pages do not overlap. */
    List<ListedUser> common(Reader reader, long otherId, PageQuery page) {
        accounts.requireVisible(reader, otherId);
        List<Long> all =
                sets.intersection(reader.id(), otherId).stream().sorted().toList();
        // Lazily, so that only as many cards are read as the page needs.
        return list(
                reader,
                ListUtil.partition(all, CARDS_AT_ONCE).stream()
                        .flatMap(ids -> accounts.cards(ids).stream())
                        .filter(card -> card.isVisibleTo(reader))
                        .map(UserCard::id)
                        .skip(page.offset())
                        .limit(page.limit())
                        .toList());
    }

    CursorPage<ListedUser> followers(Reader reader, long userId, CursorQuery query) {
        accounts.requireVisible(reader, userId);
        return page(
                reader,
                query,
                mapper.findLatestFollowers(reader, userId, query.keyOr(Long.MAX_VALUE), query.rowsToFetch()));
    }

    CursorPage<ListedUser> followees(Reader reader, long userId, CursorQuery query) {
        accounts.requireVisible(reader, userId);
        return page(
                reader,
                query,
                mapper.findLatestFollowees(reader, userId, query.keyOr(Long.MAX_VALUE), query.rowsToFetch()));
    }

    Relations relations(long readerId, List<Long> userIds) {
        return userIds.isEmpty()
                ? Relations.NONE
                : new Relations(sets.among(readerId, userIds), mapper.findFollowersAmong(readerId, userIds));
    }

    private CursorPage<ListedUser> page(Reader reader, CursorQuery query, List<FollowMapper.Link> links) {
        return query.page(
                links,
                FollowMapper.Link::followId,
                page -> list(
                        reader, page.stream().map(FollowMapper.Link::userId).toList()));
    }

    private List<ListedUser> list(Reader reader, List<Long> userIds) {
        return ListedUser.listOf(reader, accounts.cards(userIds), relations(reader.id(), userIds));
    }
}
