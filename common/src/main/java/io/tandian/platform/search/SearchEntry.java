package io.tandian.platform.search;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One thing that can be found.
 *
 * @param ownerId 0 if it belongs to no user
 * @param name what an exact query equals. A match here ranks above one in {@code texts}
 * @param tags what a query can require
 * @param place for a shop, which is then also found by the pinyin of its name
 */
public record SearchEntry(
        long id,
        long ownerId,
        String name,
        List<String> texts,
        Set<String> tags,
        @Nullable Place place) {

    public record Place(double x, double y) {}
}
