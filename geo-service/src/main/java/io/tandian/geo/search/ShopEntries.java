package io.tandian.geo.search;

import io.tandian.common.geo.City;
import io.tandian.geo.shop.Shop;
import io.tandian.geo.shop.Shops;
import io.tandian.platform.search.SearchEntry;
import io.tandian.platform.search.SearchSource;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

@Component
class ShopEntries implements SearchSource {

    private final Shops shops;

    ShopEntries(Shops shops) {
        this.shops = shops;
    }

    static String ofType(long typeId) {
        return "type:" + typeId;
    }

    static String in(String cityKey) {
        return "city:" + cityKey;
    }

    @Override
    public String table() {
        return "shop";
    }

    @Override
    public List<SearchEntry> load(List<Long> ids) {
        return shops.stored(ids).stream()
                .map(shop -> new SearchEntry(
                        shop.id(),
                        0,
                        shop.name(),
                        textsOf(shop).toList(),
                        Set.of(ofType(shop.typeId()), in(City.keyOf(shop.city()))),
                        new SearchEntry.Place(shop.x(), shop.y())))
                .toList();
    }

    static Stream<String> textsOf(Shop shop) {
        return Stream.of(shop.city(), shop.area(), shop.address()).filter(Objects::nonNull);
    }
}
