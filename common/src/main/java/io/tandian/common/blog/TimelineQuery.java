package io.tandian.common.blog;

import io.tandian.common.visibility.Reader;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Asks for the first {@code limit} posts by any of the authors that come after a position and are not deleted.
 *
 * @param onlyFor leaves out what this follower of theirs may not see, or has muted. An index is never built from such an answer
 */
public record TimelineQuery(
        List<Long> authorIds,
        Position after,
        int limit,
        @Nullable Reader onlyFor) {

    public TimelineQuery(List<Long> authorIds, Position after, int limit) {
        this(authorIds, after, limit, null);
    }
}
