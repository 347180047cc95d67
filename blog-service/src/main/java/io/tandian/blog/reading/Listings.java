package io.tandian.blog.reading;

import static java.util.Objects.requireNonNullElse;

import io.tandian.blog.client.ShopCards;
import io.tandian.blog.client.Users;
import io.tandian.blog.post.Posts;
import io.tandian.common.api.CursorQuery;
import io.tandian.common.api.PageQuery;
import io.tandian.common.api.SqlIds;
import io.tandian.common.blog.Position;
import io.tandian.common.blog.TimelineQuery;
import io.tandian.common.visibility.Avoided;
import io.tandian.common.visibility.Reader;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** Which posts are on a page. */
@Service
class Listings {

    private static final List<Duration> LOOK_BACK =
            List.of(Duration.ofDays(2), Duration.ofDays(30), Duration.ofDays(365));

    private static final Reader SEES_ALL = new Reader(0, true);

    private final ListingMapper mapper;
    private final Users users;
    private final ShopCards shops;
    private final Clock clock;

    Listings(ListingMapper mapper, Users users, ShopCards shops, Clock clock) {
        this.mapper = mapper;
        this.users = users;
        this.shops = shops;
        this.clock = clock;
    }

    List<Long> hot(Reader reader, PageQuery page) {
        return mapper.hot(reader, users.blocksOf(reader), page.offset(), page.limit());
    }

    List<Long> byAuthor(Reader reader, long userId, PageQuery page, @Nullable Long beforeId) {
        return mapper.byAuthor(reader, userId, startOf(beforeId), beforeId == null ? page.offset() : 0, page.limit());
    }

    List<Long> byShop(Reader reader, long shopId, PageQuery page, @Nullable Long beforeId) {
        return mapper.byShop(
                reader,
                users.blocksOf(reader),
                SqlIds.of(shops.sameShopAs(shopId)),
                startOf(beforeId),
                beforeId == null ? page.offset() : 0,
                page.limit());
    }

    /**
     * To merge several authors MySQL must sort all of their posts that match, so they are asked for in widening spans of
     * time, and years of history are read only when the recent past does not fill the page.
     */
    List<Position> timeline(TimelineQuery query) {
        Set<Long> muted = query.onlyFor() == null
                ? Set.of()
                : users.mutedBy(query.onlyFor().id());
        List<Long> authorIds =
                query.authorIds().stream().filter(id -> !muted.contains(id)).toList();
        long newest = Math.min(query.after().time(), clock.millis());
        Iterator<Duration> spans = query.authorIds().size() > 1 ? LOOK_BACK.iterator() : Collections.emptyIterator();
        List<Position> posts = new ArrayList<>();
        Position after = query.after();
        while (!authorIds.isEmpty() && posts.size() < query.limit() && after.time() >= 0) {
            long since = spans.hasNext() ? newest - spans.next().toMillis() : -1;
            posts.addAll(mapper.timeline(
                    requireNonNullElse(query.onlyFor(), SEES_ALL),
                    Avoided.NONE,
                    SqlIds.of(authorIds),
                    after,
                    since,
                    query.limit() - posts.size()));
            after = Position.startOf(since);
        }
        return posts;
    }

    /** In any state, by falling id. */
    List<Long> newest(@Nullable Long authorId, CursorQuery query) {
        long beforeId = query.keyOr(Long.MAX_VALUE);
        return authorId == null
                ? mapper.newest(beforeId, query.rowsToFetch())
                : mapper.newestByAuthor(authorId, beforeId, query.rowsToFetch());
    }

    private Position startOf(@Nullable Long beforeId) {
        return beforeId == null
                ? Position.START
                : mapper.positionOf(beforeId).orElseThrow(() -> Posts.notFound(beforeId));
    }
}
