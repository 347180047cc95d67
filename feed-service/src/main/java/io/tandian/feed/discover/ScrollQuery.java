package io.tandian.feed.discover;

import io.swagger.v3.oas.annotations.media.Schema;
import io.tandian.common.api.PageQuery;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.util.StringUtils;

record ScrollQuery(
        @Schema(description = "The cursor of the previous page") @Nullable
        String cursor,

        @Schema(description = "Posts on a page", minimum = "1", maximum = "50") @Nullable
        Integer size) {

    ScrollQuery {
        PageQuery.limitOf(size);
    }

    /** Nothing for a first page. */
    Optional<ScrollCursor> place() {
        return Optional.ofNullable(cursor).filter(StringUtils::hasLength).map(ScrollCursor::parse);
    }

    int limit() {
        return PageQuery.limitOf(size);
    }
}
