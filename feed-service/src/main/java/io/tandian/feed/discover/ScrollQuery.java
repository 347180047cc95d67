package io.tandian.feed.discover;

import io.swagger.v3.oas.annotations.media.Schema;
import io.tandian.common.api.PageQuery;
import io.tandian.common.geo.City;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.util.StringUtils;

record ScrollQuery(
        @Schema(description = "The cursor of the previous page") @Nullable
        String cursor,

        @Schema(description = "Posts on a page", minimum = "1", maximum = "50") @Nullable
        Integer size,

        @Schema(description = "Keeps a new scroll to posts about shops in this city", maxLength = City.MAX_LENGTH)
        @Nullable
        String city) {

    ScrollQuery {
        PageQuery.limitOf(size);
        City.checkedKeyOf(city);
    }

    /** Nothing for a first page. */
    Optional<ScrollCursor> place() {
        return Optional.ofNullable(cursor).filter(StringUtils::hasLength).map(ScrollCursor::parse);
    }

    int limit() {
        return PageQuery.limitOf(size);
    }

    /** Empty for any city. */
    String cityKey() {
        return City.keyOf(city);
    }
}
