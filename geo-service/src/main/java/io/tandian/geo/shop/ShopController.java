package io.tandian.geo.shop;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import io.tandian.common.api.Result;
import io.tandian.common.geo.ShopCard;
import io.tandian.common.geo.ShopTraits;
import io.tandian.common.identity.AdminOnly;
import io.tandian.common.identity.Caller;
import io.tandian.geo.place.GeoSettings;
import io.tandian.geo.place.Point;
import io.tandian.platform.load.Concurrency;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Shops")
class ShopController {

    private final Shops shops;
    private final ShopViews views;
    private final ShopWriter writer;
    private final Cities cities;
    private final GeoSettings settings;

    ShopController(Shops shops, ShopViews views, ShopWriter writer, Cities cities, GeoSettings settings) {
        this.shops = shops;
        this.views = views;
        this.writer = writer;
        this.cities = cities;
        this.settings = settings;
    }

    @Operation(summary = "A shop", description = "The id of a shop that was merged gives the other one.")
    @GetMapping("/shop/{id}")
    Result<ShopView> shop(@PathVariable long id, @RequestParam(required = false) @Nullable String datum) {
        Shop shop = shops.find(id).orElseThrow(() -> Shops.notFound(id));
        return Result.ok(views.of(List.of(shop.seenFrom(null, settings.conversionFor(datum))))
                .get(0));
    }

    @Operation(summary = "The datum that coordinates are in, unless a request names another")
    @GetMapping("/shop/datum")
    Result<String> defaultDatum() {
        return Result.ok(settings.datum().name().toLowerCase(Locale.ROOT));
    }

    @Operation(summary = "A point in another datum")
    @GetMapping("/shop/datum/convert")
    Result<Point> convertPoint(
            @RequestParam double x,
            @RequestParam double y,
            @RequestParam(required = false) @Nullable String from,
            @RequestParam(required = false) @Nullable String to) {
        return Result.ok(settings.conversionFor(to)
                .toClient(settings.conversionFor(from).toStored(Point.checked("x", x, "y", y))));
    }

    @Operation(summary = "The cities that have open shops, largest first")
    @GetMapping("/shop/cities")
    @Concurrency(4)
    Result<List<Cities.Summary>> cities(@RequestParam(required = false) @Nullable String datum) {
        return Result.ok(cities.all(settings.conversionFor(datum)));
    }

    @Operation(summary = "Create a shop", description = "For admins. It needs a name, a typeId, x and y.")
    @PostMapping("/shop")
    Result<Long> createShop(
            @AdminOnly Caller caller,
            @RequestBody ShopFields shop,
            @RequestParam(required = false) @Nullable String datum) {
        return Result.ok(writer.create(shop, settings.conversionFor(datum)));
    }

    @Operation(summary = "Change a shop", description = "For admins. Absent fields stay as they are.")
    @PutMapping("/shop")
    Result<Void> updateShop(
            @AdminOnly Caller caller,
            @RequestBody ShopFields shop,
            @RequestParam(required = false) @Nullable String datum) {
        writer.update(shop, settings.conversionFor(datum));
        return Result.ok();
    }

    @Operation(summary = "Delete a shop", description = "For admins. Posts about it stay.")
    @DeleteMapping("/shop/{id}")
    Result<Void> deleteShop(@AdminOnly Caller caller, @PathVariable long id) {
        writer.delete(id);
        return Result.ok();
    }

    @Operation(
            summary = "Merge a shop into another",
            description =
                    "For admins. The other keeps its details, and gets the posts and ratings of both. It cannot be undone.")
    @PutMapping("/shop/{id}/merge/{intoId}")
    Result<Void> mergeShop(@AdminOnly Caller caller, @PathVariable long id, @PathVariable long intoId) {
        writer.merge(id, intoId);
        return Result.ok();
    }

    @GetMapping("/internal/shops/{id}/exists")
    boolean exists(@PathVariable long id) {
        return shops.find(id).isPresent();
    }

    @PostMapping("/internal/shop-cards")
    Map<Long, ShopCard> cards(@RequestBody List<Long> ids) {
        return shops.cards(ids);
    }

    @PostMapping("/internal/shop-traits")
    Map<Long, ShopTraits> traits(@RequestBody List<Long> ids) {
        return shops.traits(ids);
    }
}
