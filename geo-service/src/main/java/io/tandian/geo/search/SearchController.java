package io.tandian.geo.search;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import io.tandian.common.api.PageQuery;
import io.tandian.common.api.Require;
import io.tandian.common.api.Result;
import io.tandian.common.geo.City;
import io.tandian.geo.place.Conversion;
import io.tandian.geo.place.GeoSettings;
import io.tandian.geo.place.Point;
import io.tandian.geo.shop.ShopView;
import io.tandian.geo.shop.ShopViews;
import io.tandian.platform.load.Concurrency;
import io.tandian.platform.search.SearchPage;
import io.tandian.platform.search.SearchPages;
import io.tandian.platform.search.SearchRequest;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Shops")
class SearchController {

    private final ShopSearch search;
    private final WordSearch words;
    private final ShopViews views;
    private final GeoSettings settings;

    SearchController(ShopSearch search, WordSearch words, ShopViews views, GeoSettings settings) {
        this.search = search;
        this.words = words;
        this.views = views;
        this.settings = settings;
    }

    @Operation(
            summary = "Shops around a point",
            description = "Without x and y, a plain list. Ties go to the lower id.")
    @GetMapping("/shop/of/type")
    @Concurrency(Concurrency.WIDE)
    Result<List<ShopView>> shopsNearby(
            @ParameterObject NearbyQuery query,
            @ParameterObject PageQuery page,
            @RequestParam(required = false) @Nullable Long typeId,
            @RequestParam(required = false) @Nullable String datum) {
        Conversion conversion = settings.conversionFor(datum);
        ShopOrder order = ShopOrder.parse(query.sortBy());
        return Result.ok(views.of(
                search.search(query.area(conversion), Require.optionalId("typeId", typeId), order, page, conversion)));
    }

    @Operation(summary = "Shops in a box, nearest its centre first")
    @GetMapping("/shop/of/box")
    @Concurrency(Concurrency.WIDE)
    Result<List<ShopView>> shopsInBox(
            @ParameterObject BoxQuery query,
            @ParameterObject PageQuery page,
            @RequestParam(required = false) @Nullable Long typeId,
            @RequestParam(required = false) @Nullable String datum) {
        Conversion conversion = settings.conversionFor(datum);
        return Result.ok(views.of(search.search(
                query.area(conversion), Require.optionalId("typeId", typeId), ShopOrder.DISTANCE, page, conversion)));
    }

    @Operation(summary = "Shops whose name holds some text", description = "An empty name lists all.")
    @GetMapping("/shop/of/name")
    Result<List<ShopView>> shopsByName(
            @RequestParam(defaultValue = "") String name,
            @ParameterObject PageQuery page,
            @RequestParam(required = false) @Nullable String datum) {
        return Result.ok(views.of(search.byName(name, page, settings.conversionFor(datum))));
    }

    @Operation(
            summary = "Shops whose name, area, address, city or type has every word",
            description =
                    "An exact name comes first, and among like matches the nearest. Pinyin and its initials work too.",
            tags = "Search")
    @GetMapping("/search/shops")
    @Concurrency(SearchPages.CONCURRENCY)
    Result<SearchPage<ShopView>> searchShops(
            @ParameterObject SearchRequest request,
            @RequestParam(required = false) @Nullable Double x,
            @RequestParam(required = false) @Nullable Double y,
            @RequestParam(required = false) @Nullable String city,
            @RequestParam(required = false) @Nullable Long typeId,
            @RequestParam(required = false) @Nullable String datum) {
        Conversion conversion = settings.conversionFor(datum);
        Point centre = x == null && y == null ? null : conversion.toStored(Point.checked("x", x, "y", y));
        return Result.ok(words.search(
                request, centre, City.checkedKeyOf(city), Require.optionalId("typeId", typeId), conversion));
    }
}
