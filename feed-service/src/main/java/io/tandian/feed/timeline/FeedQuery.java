package io.tandian.feed.timeline;

import static java.util.Objects.requireNonNullElse;

import io.swagger.v3.oas.annotations.media.Schema;
import io.tandian.common.api.ApiException;
import io.tandian.common.api.ErrorCode;
import io.tandian.common.api.PageQuery;
import io.tandian.common.api.Require;
import io.tandian.common.blog.Position;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.util.StringUtils;

/** Where a page starts: at a cursor, or at a time less some posts of exactly that time, or else at the newest. */
public record FeedQuery(
        @Schema(description = "The newest time wanted, in ms: the previous page's minTime") @Nullable
        Long lastId,

        @Schema(description = "Posts of exactly that time to skip: the previous page's offset") @Nullable
        Integer offset,

        @Schema(description = "The previous page's cursor. It wins over lastId and offset") @Nullable
        String cursor,

        @Schema(description = "Posts on a page", minimum = "1", maximum = "50") @Nullable
        Integer size) {

    private static final int MAX_OFFSET = 10_000;
    private static final Pattern CURSOR = Pattern.compile("(\\d{1,15})-(\\d{1,16})");

    public FeedQuery {
        Require.between("lastId", requireNonNullElse(lastId, 0L), 0, Long.MAX_VALUE);
        Require.between("offset", requireNonNullElse(offset, 0), 0, MAX_OFFSET);
        PageQuery.limitOf(size);
    }

    static String cursorOf(Position last) {
        return last.time() + "-" + last.id();
    }

    Position start() {
        if (StringUtils.hasLength(cursor)) {
            Matcher parts = CURSOR.matcher(cursor);
            if (!parts.matches()) {
                throw new ApiException(ErrorCode.CURSOR_INVALID);
            }
            return new Position(Long.parseLong(parts.group(1)), Long.parseLong(parts.group(2)));
        }
        return lastId == null || lastId == 0
                ? Position.START
                : Position.startOf(Math.min(lastId, Position.START.time()));
    }

    /** How many live posts of the start's own time to skip. */
    int skip() {
        return StringUtils.hasLength(cursor) ? 0 : requireNonNullElse(offset, 0);
    }

    int limit() {
        return PageQuery.limitOf(size);
    }
}
