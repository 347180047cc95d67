package io.tandian.social.follow;

import io.tandian.common.api.CursorPage;
import io.tandian.common.api.CursorQuery;
import io.tandian.common.api.PageQuery;
import io.tandian.common.api.SqlIds;
import io.tandian.common.social.ListedUser;
import io.tandian.common.social.Relations;
import io.tandian.common.visibility.Avoided;
import io.tandian.common.visibility.Reader;
import io.tandian.social.account.Accounts;
import io.tandian.social.avoidance.Avoidances;
import java.util.List;
import java.util.Set;
import org.springframework.stereotype.Service;

/** Lists of users from the follow graph, as one reader sees them. */
@Service
public class FollowLists {

    private final FollowMapper mapper;
    private final FolloweeSets sets;
    private final Accounts accounts;
    private final Avoidances avoidances;

    FollowLists(FollowMapper mapper, FolloweeSets sets, Accounts accounts, Avoidances avoidances) {
        this.mapper = mapper;
        this.sets = sets;
        this.accounts = accounts;
        this.avoidances = avoidances;
    }

    /** By user id, so that pages do not overlap. */
    List<ListedUser> common(Reader reader, long otherId, PageQuery page) {
        accounts.requireVisible(reader, otherId);
        Avoided blocks = avoidances.blocksOf(reader);
        Set<Long> common = sets.intersection(reader.id(), otherId);
        if (common.isEmpty()) {
            return List.of();
        }

        return list(reader, blocks, mapper.findVisible(reader, blocks, SqlIds.of(common), page.offset(), page.limit()));
    }

    CursorPage<ListedUser> followers(Reader reader, long userId, CursorQuery query) {
        accounts.requireVisible(reader, userId);
        Avoided blocks = avoidances.blocksOf(reader);
        return page(
                reader,
                blocks,
                query,
                mapper.findLatestFollowers(reader, blocks, userId, query.keyOr(Long.MAX_VALUE), query.rowsToFetch()));
    }

    CursorPage<ListedUser> followees(Reader reader, long userId, CursorQuery query) {
        accounts.requireVisible(reader, userId);
        Avoided blocks = avoidances.blocksOf(reader);
        return page(
                reader,
                blocks,
                query,
                mapper.findLatestFollowees(reader, blocks, userId, query.keyOr(Long.MAX_VALUE), query.rowsToFetch()));
    }

    public Relations relations(long readerId, List<Long> userIds) {
        return userIds.isEmpty() || readerId == Reader.GUEST.id()
                ? Relations.NONE
                : new Relations(sets.among(readerId, userIds), mapper.findFollowersAmong(readerId, userIds));
    }

    private CursorPage<ListedUser> page(
            Reader reader, Avoided blocks, CursorQuery query, List<FollowMapper.Link> links) {
        return query.page(
                links,
                FollowMapper.Link::followId,
                page -> list(
                        reader,
                        blocks,
                        page.stream().map(FollowMapper.Link::userId).toList()));
    }

    /** Those of the users whom the reader may see, in their order. */
    public List<ListedUser> list(Reader reader, Avoided blocks, List<Long> userIds) {
        return ListedUser.listOf(reader, blocks, accounts.cards(userIds), relations(reader.id(), userIds));
    }
}
