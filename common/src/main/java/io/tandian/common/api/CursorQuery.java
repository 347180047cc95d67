package io.tandian.common.api;

import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.util.StringUtils;

/** Paging by key, through a list that is ordered by an id. */
public record CursorQuery(
        @Schema(description = "The cursor of the previous page") @Nullable
        String cursor,

        @Schema(description = "Items on a page", minimum = "1", maximum = "50") @Nullable
        Integer size) {

    private static final Pattern CURSOR = Pattern.compile("\\d{1,16}");

    public CursorQuery {
        PageQuery.limitOf(size);
        if (StringUtils.hasLength(cursor) && !CURSOR.matcher(cursor).matches()) {
            throw new ApiException(ErrorCode.CURSOR_INVALID);
        }
    }

    /** The key at which the previous page ended, or {@code start} for the first page. */
    public long keyOr(long start) {
        long key = StringUtils.hasLength(cursor) ? Long.parseLong(cursor) : 0;
        return key == 0 ? start : key;
    }

    /** How many rows to fetch: one more than the page holds, to learn whether another page follows. */
    public int rowsToFetch() {
        return PageQuery.limitOf(size) + 1;
    }

    public <R, T> CursorPage<T> page(List<R> fetched, ToLongFunction<R> key, Function<List<R>, List<T>> view) {
        if (fetched.size() < rowsToFetch()) {
            return new CursorPage<>(view.apply(fetched), null);
        }
        List<R> rows = fetched.subList(0, rowsToFetch() - 1);
        return new CursorPage<>(view.apply(rows), Long.toString(key.applyAsLong(rows.get(rows.size() - 1))));
    }
}
