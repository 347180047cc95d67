package io.tandian.platform.search;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What to find.
 *
 * @param byRelevance otherwise every match is in one tier
 * @param requiredTags a result has at least one tag from each of these sets
 * @param tagNames the name of each tag that has one. A word of that name matches every entry with the tag, so a new name needs no
 *     indexing
 */
public record SearchQuery(
        SearchText text,
        boolean byRelevance,
        SearchEntry.@Nullable Place near,
        List<Set<String>> requiredTags,
        Map<String, String> tagNames,
        Set<Long> excludedOwnerIds) {

    public static SearchQuery of(SearchText text, boolean byRelevance, List<Set<String>> requiredTags) {
        return new SearchQuery(text, byRelevance, null, requiredTags, Map.of(), Set.of());
    }

    SearchQuery excluding(Set<Long> ownerIds) {
        Set<Long> all = new HashSet<>(excludedOwnerIds);
        all.addAll(ownerIds);
        return new SearchQuery(text, byRelevance, near, requiredTags, tagNames, all);
    }
}
