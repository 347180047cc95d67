package io.tandian.geo.search;

import io.tandian.common.api.PageQuery;
import io.tandian.common.api.Require;
import io.tandian.geo.place.Conversion;
import io.tandian.geo.place.Point;
import io.tandian.geo.shop.Shop;
import io.tandian.geo.shop.ShopFields;
import io.tandian.geo.shop.Shops;
import io.tandian.geo.type.ShopTypes;
import io.tandian.platform.load.Share;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

@Service
class ShopSearch {

    /** Each kind of scan may read every shop. Fewer wait than a route admits, so searches that Redis answers go on. */
    private final Share areaScans = new Share("area scans", 2, 40);

    private final Share plainLists = new Share("plain lists of shops", 2, 40);
    private final Share nameScans = new Share("name scans", 2, 40);

    private final GeoIndex index;
    private final SearchMapper mapper;
    private final Shops shops;
    private final ShopTypes types;

    ShopSearch(GeoIndex index, SearchMapper mapper, Shops shops, ShopTypes types) {
        this.index = index;
        this.mapper = mapper;
        this.shops = shops;
        this.types = types;
    }

    /** With no area, a plain list. With no type, all types. */
    List<Shop> search(
            @Nullable Area area, @Nullable Long typeId, ShopOrder order, PageQuery page, Conversion conversion) {
        if (typeId != null && !types.everExisted(typeId)) {
            return List.of();
        }
        Optional<List<Shop>> fromRedis =
                area != null && order == ShopOrder.DISTANCE ? nearest(area, typeId, page) : Optional.empty();
        Point centre = area == null ? null : area.centre();
        return fromRedis
                .orElseGet(() -> shops.getAll((area == null ? plainLists : areaScans)
                        .run(() -> mapper.search(
                                area, typeId, order, page.offset(), page.limit(), Point.EARTH_RADIUS_METRES))))
                .stream()
                .map(shop -> shop.seenFrom(centre, conversion))
                .toList();
    }

    List<Shop> byName(String text, PageQuery page, Conversion conversion) {
        Require.optionalText("name", text, ShopFields.MAX_NAME);
        return shops
                .getAll(nameScans.run(() -> mapper.searchByName(text.strip(), page.offset(), page.limit())))
                .stream()
                .map(shop -> shop.seenFrom(null, conversion))
                .toList();
    }

    /** Redis finds the candidates, and their exact positions decide. */
    private Optional<List<Shop>> nearest(Area area, @Nullable Long typeId, PageQuery page) {
        return index.candidates(typeId, area, page.offset() + page.limit())
                .map(candidates -> candidates.stream()
                        .filter(shop -> area.contains(shop.position()))
                        .sorted(Comparator.<Shop>comparingDouble(
                                        shop -> area.centre().metresTo(shop.position()))
                                .thenComparingLong(Shop::id))
                        .skip(page.offset())
                        .limit(page.limit())
                        .toList());
    }
}
