package io.tandian.platform.search;

import static java.util.Objects.requireNonNull;

import io.tandian.common.api.PageQuery;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Fills a page with those of an index's hits that one reader may see. */
public final class SearchPages {

    /** What a service makes of hits, for one reader. */
    public interface Results<T> {

        /** By id. The index may trail MySQL, so this alone decides who sees what. */
        Map<Long, T> visibleAmong(List<Long> ids);

        /** Those of the users of whom the reader may see nothing. The index leaves them out from then on. */
        default Set<Long> outOfSightAmong(Set<Long> ownerIds) {
            return Set.of();
        }

        /** The texts of a result in which matches are marked. */
        Stream<String> textsOf(T result);
    }

    /** As many searches as a replica runs at once on one route. They take a core each, and wait for little else. */
    public static final int CONCURRENCY = 4;

    private static final int MAX_ROUNDS = 6;
    private static final int MAX_BATCH = 200;

    private final SearchIndex index;

    SearchPages(SearchIndex index) {
        this.index = index;
    }

    /** A page is short before the end only if it has met hundreds of different users who are out of sight. */
    public <T> SearchPage<T> page(SearchQuery query, SearchRequest request, Results<T> results) {
        int size = PageQuery.limitOf(request.size());
        List<T> page = new ArrayList<>();
        SearchIndex.Hit last = request.after();
        boolean more = true;
        for (int round = 0, batch = size + 1;
                more && page.size() < size && round < MAX_ROUNDS;
                round++, batch = Math.min(4 * batch, MAX_BATCH)) {
            List<SearchIndex.Hit> hits = index.find(query, last, batch);
            Map<Long, T> visible =
                    results.visibleAmong(hits.stream().map(SearchIndex.Hit::id).toList());
            Set<Long> suspects = new HashSet<>();
            Iterator<SearchIndex.Hit> rest = hits.iterator();
            while (page.size() < size && rest.hasNext()) {
                last = rest.next();
                T result = visible.get(last.id());
                if (result == null) {
                    suspects.add(last.ownerId());
                } else {
                    page.add(result);
                }
            }
            more = rest.hasNext() || hits.size() == batch;
            if (more && page.size() < size) {
                query = query.excluding(results.outOfSightAmong(suspects));
            }
        }
        List<String> words = query.text().words();
        return new SearchPage<>(
                page,
                more ? SearchRequest.cursorAfter(requireNonNull(last)) : null,
                page.stream()
                        .flatMap(results::textsOf)
                        .flatMap(text -> Marks.in(text, words).stream())
                        .collect(Collectors.toCollection(TreeSet::new)));
    }
}
