package io.tandian.common.blog;

import io.tandian.common.visibility.Reader;
import java.util.List;

/**
 * Asks for posts as one reader sees them.
 *
 * @param byFollowees whether the reader is known to follow all their authors, as in a feed, which saves looking it up
 */
public record PostQuery(Reader reader, List<Long> ids, boolean byFollowees) {

    public static PostQuery of(Reader reader, List<Long> ids) {
        return new PostQuery(reader, ids, false);
    }

    public static PostQuery ofFeed(Reader reader, List<Long> ids) {
        return new PostQuery(reader, ids, true);
    }
}
