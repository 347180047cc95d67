package io.tandian.blog.reading;

import static java.util.stream.Collectors.joining;

import io.tandian.blog.post.Posts;
import io.tandian.common.api.PageQuery;
import io.tandian.common.blog.Position;
import io.tandian.common.blog.TimelineQuery;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** Which posts are on a page. */
@Service
class Listings {

    private static final List<Duration> LOOK_BACK =
            List.of(Duration.ofDays(2), Duration.ofDays(30), Duration.ofDays(365));

    private final ListingMapper mapper;
    private final Clock clock;

    Listings(ListingMapper mapper, Clock clock) {
        this.mapper = mapper;
        this.clock = clock;
    }

    List<Long> hot(PageQuery page) {
        return mapper.hot(page.offset(), page.limit());
    }

    List<Long> byAuthor(long userId, PageQuery page, @Nullable Long beforeId) {
        return mapper.byAuthor(userId, startOf(beforeId), beforeId == null ? page.offset() : 0, page.limit());
    }

    List<Long> byShop(long shopId, PageQuery page, @Nullable Long beforeId) {
        return mapper.byShop(shopId, startOf(beforeId), beforeId == null ? page.offset() : 0, page.limit());
    }

    /**
     * To merge several authors MySQL must sort all of their posts that match, so they are asked for in widening spans of
     * time, and years of history are read only when the recent past does not fill the page.
     */
    List<Position> timeline(TimelineQuery query) {
        String authorIds = query.authorIds().stream().map(Object::toString).collect(joining(","));
        long newest = Math.min(query.after().time(), clock.millis());
        Iterator<Duration> spans = query.authorIds().size() > 1 ? LOOK_BACK.iterator() : Collections.emptyIterator();
        List<Position> posts = new ArrayList<>();
        Position after = query.after();
        while (!authorIds.isEmpty() && posts.size() < query.limit() && after.time() >= 0) {
            long since = spans.hasNext() ? newest - spans.next().toMillis() : -1;
            posts.addAll(mapper.timeline(authorIds, after, since, query.limit() - posts.size()));
            after = Position.startOf(since);
        }
        return posts;
    }

    private Position startOf(@Nullable Long beforeId) {
        return beforeId == null
                ? Position.START
                : mapper.positionOf(beforeId).orElseThrow(() -> Posts.notFound(beforeId));
    }
}
