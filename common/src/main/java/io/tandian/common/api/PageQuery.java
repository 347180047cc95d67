package io.tandian.common.api;

import static java.util.Objects.requireNonNullElse;

import io.swagger.v3.oas.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** Paging by page number. */
public record PageQuery(
        @Schema(description = "Page number, from 1", minimum = "1", maximum = "10000") @Nullable
        Integer current,

        @Schema(description = "Items on a page", minimum = "1", maximum = "50") @Nullable
        Integer size) {

    public static final int MAX_SIZE = 50;

    private static final int DEFAULT_SIZE = 10;
    private static final int MAX_PAGE = 10_000;

    public PageQuery {
        Require.between("current", requireNonNullElse(current, 1), 1, MAX_PAGE);
        limitOf(size);
    }

    /** The checked size of a page, in any style of paging. */
    public static int limitOf(@Nullable Integer size) {
        int limit = requireNonNullElse(size, DEFAULT_SIZE);
        Require.between("size", limit, 1, MAX_SIZE);
        return limit;
    }

    public PageQuery withDefaultSize(int defaultSize) {
        return new PageQuery(current, requireNonNullElse(size, defaultSize));
    }

    public int limit() {
        return limitOf(size);
    }

    public int offset() {
        return (requireNonNullElse(current, 1) - 1) * limit();
    }
}
