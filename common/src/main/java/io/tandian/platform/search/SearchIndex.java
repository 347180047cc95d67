package io.tandian.platform.search;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds ids by words. It is all that a search cluster would have to implement. */
public interface SearchIndex {

    /**
     * A result, with its place in the order. That order depends on the query and the entry alone, so every replica gives the
     * same one, and a cursor works on any of them.
     *
     * @param tier how well it matches; 0 is best
     * @param metres from the query's point, or 0 if it has none
     */
    record Hit(int tier, double metres, long id, long ownerId) {}

    /** The next results: by tier, then nearest first, then by falling id. Fewer than {@code limit} means the end. */
    List<Hit> find(SearchQuery query, @Nullable Hit after, int limit);
}
