package io.tandian.feed.inbox;

import io.tandian.common.blog.Position;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;

/**
 * Entries that follow some position, with nothing missing among them.
 *
 * @param end whether nothing follows them; otherwise this slice says nothing about what does
 */
record Slice(List<Position> entries, boolean end) {

    /** Knows nothing. */
    static final Slice UNKNOWN = new Slice(List.of(), false);

    /**
     * Merges slices that follow the same position. The result stops where the shallowest of them stops, because past
     * that point the deeper ones would skip its posts.
     */
    static Slice merge(List<Slice> slices) {
        NavigableSet<Position> merged = new TreeSet<>();
        Position horizon = null;
        for (Slice slice : slices) {
            merged.addAll(slice.entries);
            if (!slice.end) {
                if (slice.entries.isEmpty()) {
                    return UNKNOWN;
                }
                Position last = slice.entries.get(slice.entries.size() - 1);
                horizon = horizon == null || last.compareTo(horizon) < 0 ? last : horizon;
            }
        }
        return new Slice(List.copyOf(horizon == null ? merged : merged.headSet(horizon, true)), horizon == null);
    }
}
