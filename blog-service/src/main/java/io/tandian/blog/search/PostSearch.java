package io.tandian.blog.search;

import static java.util.function.Function.identity;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import io.tandian.blog.client.ShopCards;
import io.tandian.blog.client.Users;
import io.tandian.blog.reading.PostReader;
import io.tandian.common.blog.BlogView;
import io.tandian.common.blog.PostQuery;
import io.tandian.common.social.UserCard;
import io.tandian.common.visibility.Avoided;
import io.tandian.common.visibility.Reader;
import io.tandian.platform.search.SearchPage;
import io.tandian.platform.search.SearchPages;
import io.tandian.platform.search.SearchQuery;
import io.tandian.platform.search.SearchRequest;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

@Service
class PostSearch {

    private final SearchPages pages;
    private final PostReader posts;
    private final Users users;
    private final ShopCards shops;

    PostSearch(SearchPages pages, PostReader posts, Users users, ShopCards shops) {
        this.pages = pages;
        this.posts = posts;
        this.users = users;
        this.shops = shops;
    }

    SearchPage<BlogView> search(Reader reader, SearchRequest request, @Nullable Long shopId, boolean byRelevance) {
        List<Set<String>> tags = new ArrayList<>();
        if (!reader.moderator()) {
            tags.add(Set.of(PostEntries.LIVE, PostEntries.withheldOf(reader.id())));
        }
        if (shopId != null) {
            tags.add(shops.sameShopAs(shopId).stream().map(PostEntries::about).collect(toSet()));
        }
        return pages.page(SearchQuery.of(request.text(), byRelevance, tags), request, new VisiblePosts(reader));
    }

    private final class VisiblePosts implements SearchPages.Results<BlogView> {

        private final Reader reader;

        VisiblePosts(Reader reader) {
            this.reader = reader;
        }

        @Override
        public Map<Long, BlogView> visibleAmong(List<Long> ids) {
            return posts.read(PostQuery.ofChosen(reader, ids)).visible().stream()
                    .collect(toMap(BlogView::id, identity()));
        }

        @Override
        public Set<Long> outOfSightAmong(Set<Long> authorIds) {
            Function<Long, UserCard> authors = users.cardsOf(authorIds);
            Avoided avoided = new Avoided(
                    users.blocksOf(reader).blocked(), reader.isGuest() ? Set.of() : users.mutedBy(reader.id()));
            return authorIds.stream()
                    .filter(id -> !authors.apply(id).isVisibleTo(reader, avoided))
                    .collect(toSet());
        }

        @Override
        public Stream<String> textsOf(BlogView post) {
            return Stream.of(post.title(), post.content());
        }
    }
}
