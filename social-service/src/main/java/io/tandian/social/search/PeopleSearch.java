package io.tandian.social.search;

import static java.util.function.Function.identity;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import io.tandian.common.social.ListedUser;
import io.tandian.common.visibility.Avoided;
import io.tandian.common.visibility.Reader;
import io.tandian.platform.search.SearchPage;
import io.tandian.platform.search.SearchPages;
import io.tandian.platform.search.SearchQuery;
import io.tandian.platform.search.SearchRequest;
import io.tandian.social.avoidance.Avoidances;
import io.tandian.social.follow.FollowLists;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.springframework.stereotype.Service;

@Service
class PeopleSearch {

    private final SearchPages pages;
    private final FollowLists lists;
    private final Avoidances avoidances;

    PeopleSearch(SearchPages pages, FollowLists lists, Avoidances avoidances) {
        this.pages = pages;
        this.lists = lists;
        this.avoidances = avoidances;
    }

    SearchPage<ListedUser> search(Reader reader, SearchRequest request) {
        Avoided avoided = reader.isGuest() ? Avoided.NONE : avoidances.all(reader.id());
        SearchQuery query = SearchQuery.of(
                request.text(), true, reader.moderator() ? List.of() : List.of(Set.of(UserEntries.ACTIVE)));
        return pages.page(query, request, new SearchPages.Results<ListedUser>() {
            /** A profile that has just been hidden has no name, and must not be found by its old one. */
            @Override
            public Map<Long, ListedUser> visibleAmong(List<Long> ids) {
                return lists.list(reader, avoided, ids).stream()
                        .filter(user -> !user.nickName().isEmpty())
                        .collect(toMap(ListedUser::id, identity()));
            }

            @Override
            public Set<Long> outOfSightAmong(Set<Long> ids) {
                return Stream.concat(
                                reader.heedsBlocks() ? avoided.blocked().stream() : Stream.empty(),
                                avoided.muted().stream())
                        .collect(toSet());
            }

            @Override
            public Stream<String> textsOf(ListedUser user) {
                return Stream.of(user.nickName());
            }
        });
    }
}
