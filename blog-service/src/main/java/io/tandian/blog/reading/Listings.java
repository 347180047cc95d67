package io.tandian.blog.reading;

import static java.util.stream.Collectors.joining;

import io.tandian.common.api.PageQuery;
import io.tandian.common.blog.Position;
import io.tandian.common.blog.TimelineQuery;
import java.util.List;
import org.springframework.stereotype.Service;

/** Which posts are on a page. */
@Service
class Listings {

    private final ListingMapper mapper;

    Listings(ListingMapper mapper) {
        this.mapper = mapper;
    }

    List<Long> hot(PageQuery page) {
        return mapper.hot(page.offset(), page.limit());
    }

    List<Long> byAuthor(long userId, PageQuery page) {
        return mapper.byAuthor(userId, page.offset(), page.limit());
    }

    List<Long> byShop(long shopId, PageQuery page) {
        return mapper.byShop(shopId, page.offset(), page.limit());
    }

    List<Position> timeline(TimelineQuery query) {
        String authorIds = query.authorIds().stream().map(Object::toString).collect(joining(","));
        return authorIds.isEmpty() ? List.of() : mapper.timeline(authorIds, query.after(), query.limit());
    }
}
