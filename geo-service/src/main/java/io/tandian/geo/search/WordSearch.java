package io.tandian.geo.search;

import static java.util.function.Function.identity;
import static java.util.stream.Collectors.toMap;

import io.tandian.geo.place.Conversion;
import io.tandian.geo.place.Point;
import io.tandian.geo.shop.ShopView;
import io.tandian.geo.shop.ShopViews;
import io.tandian.geo.shop.Shops;
import io.tandian.geo.type.ShopType;
import io.tandian.geo.type.ShopTypes;
import io.tandian.platform.search.SearchEntry;
import io.tandian.platform.search.SearchPage;
import io.tandian.platform.search.SearchPages;
import io.tandian.platform.search.SearchQuery;
import io.tandian.platform.search.SearchRequest;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** Finds shops by words, closed ones too. */
@Service
class WordSearch {

    private final SearchPages pages;
    private final Shops shops;
    private final ShopViews views;
    private final ShopTypes types;

    WordSearch(SearchPages pages, Shops shops, ShopViews views, ShopTypes types) {
        this.pages = pages;
        this.shops = shops;
        this.views = views;
        this.types = types;
    }

    /** @param cityKey empty for any city */
    SearchPage<ShopView> search(
            SearchRequest request,
            @Nullable Point centre,
            String cityKey,
            @Nullable Long typeId,
            Conversion conversion) {
        List<Set<String>> tags = new ArrayList<>();
        if (!cityKey.isEmpty()) {
            tags.add(Set.of(ShopEntries.in(cityKey)));
        }
        if (typeId != null) {
            tags.add(Set.of(ShopEntries.ofType(typeId)));
        }
        SearchQuery query = new SearchQuery(
                request.text(),
                true,
                centre == null ? null : new SearchEntry.Place(centre.x(), centre.y()),
                tags,
                types.all().stream().collect(toMap(type -> ShopEntries.ofType(type.id()), ShopType::name)),
                Set.of());
        return pages.page(query, request, new SearchPages.Results<ShopView>() {
            @Override
            public Map<Long, ShopView> visibleAmong(List<Long> ids) {
                return views
                        .of(shops.getAll(ids, shops.revision()).stream()
                                .map(shop -> shop.seenFrom(centre, conversion))
                                .toList())
                        .stream()
                        .collect(toMap(view -> view.shop().id(), identity()));
            }

            @Override
            public Stream<String> textsOf(ShopView view) {
                return Stream.concat(Stream.of(view.shop().name()), ShopEntries.textsOf(view.shop()));
            }
        });
    }
}
