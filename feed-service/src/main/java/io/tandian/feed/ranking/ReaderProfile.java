package io.tandian.feed.ranking;

import io.tandian.common.blog.Dismissal;
import io.tandian.common.blog.Taste;
import io.tandian.common.visibility.Reader;
import java.util.List;
import java.util.Set;

/**
 * All that ranking knows of a reader.
 *
 * @param likes their latest, newest first
 * @param shownIds the posts that they were shown lately
 * @param avoidedIds the users whom their blocks and mutes take out of sight
 */
public record ReaderProfile(
        long id,
        Set<Long> followeeIds,
        List<Taste.Liked> likes,
        List<Dismissal> dismissals,
        Set<Long> shownIds,
        Set<Long> avoidedIds) {

    public static final ReaderProfile GUEST =
            new ReaderProfile(Reader.GUEST.id(), Set.of(), List.of(), List.of(), Set.of(), Set.of());
}
