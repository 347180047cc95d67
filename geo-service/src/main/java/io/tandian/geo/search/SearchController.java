package io.tandian.geo.search;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import io.tandian.common.api.PageQuery;
import io.tandian.common.api.Require;
import io.tandian.common.api.Result;
import io.tandian.geo.place.Conversion;
import io.tandian.geo.place.GeoSettings;
import io.tandian.geo.shop.Shop;
import io.tandian.platform.load.Concurrency;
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
    private final GeoSettings settings;

    SearchController(ShopSearch search, GeoSettings settings) {
        this.search = search;
        this.settings = settings;
    }

    @Operation(
            summary = "Shops around a point",
            description = "Without x and y, a plain list. Ties go to the lower id.")
    @GetMapping("/shop/of/type")
    @Concurrency(Concurrency.WIDE)
    Result<List<Shop>> shopsNearby(
            @ParameterObject NearbyQuery query,
            @ParameterObject PageQuery page,
            @RequestParam(required = false) @Nullable Long typeId,
            @RequestParam(required = false) @Nullable String datum) {
        Conversion conversion = settings.conversionFor(datum);
        ShopOrder order = ShopOrder.parse(query.sortBy());
        return Result.ok(
                search.search(query.area(conversion), Require.optionalId("typeId", typeId), order, page, conversion));
    }

    @Operation(summary = "Shops in a box, nearest its centre first")
    @GetMapping("/shop/of/box")
    @Concurrency(Concurrency.WIDE)
    Result<List<Shop>> shopsInBox(
            @ParameterObject BoxQuery query,
            @ParameterObject PageQuery page,
            @RequestParam(required = false) @Nullable Long typeId,
            @RequestParam(required = false) @Nullable String datum) {
        Conversion conversion = settings.conversionFor(datum);
        return Result.ok(search.search(
                query.area(conversion), Require.optionalId("typeId", typeId), ShopOrder.DISTANCE, page, conversion));
    }

    @Operation(summary = "Shops whose name holds some text", description = "An empty name lists all.")
    @GetMapping("/shop/of/name")
    Result<List<Shop>> shopsByName(
            @RequestParam(defaultValue = "") String name,
            @ParameterObject PageQuery page,
            @RequestParam(required = false) @Nullable String datum) {
        return Result.ok(search.byName(name, page, settings.conversionFor(datum)));
    }
}
