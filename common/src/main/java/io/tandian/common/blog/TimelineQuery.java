package io.tandian.common.blog;

import java.util.List;

/** Asks for the first {@code limit} live posts by any of the authors that come after a position. */
public record TimelineQuery(List<Long> authorIds, Position after, int limit) {}
