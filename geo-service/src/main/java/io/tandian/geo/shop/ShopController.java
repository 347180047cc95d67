package io.tandian.geo.shop;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import io.tandian.common.api.Result;
import io.tandian.common.geo.ShopCard;
import io.tandian.common.identity.AdminOnly;
import io.tandian.common.identity.Caller;
import io.tandian.geo.place.GeoSettings;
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
    private final ShopWriter writer;
    private final GeoSettings settings;

    ShopController(Shops shops, ShopWriter writer, GeoSettings settings) {
        this.shops = shops;
        this.writer = writer;
        this.settings = settings;
    }

    @Operation(summary = "A shop")
    @GetMapping("/shop/{id}")
    Result<Shop> shop(@PathVariable long id, @RequestParam(required = false) @Nullable String datum) {
        Shop shop = shops.find(id).orElseThrow(() -> Shops.notFound(id));
        return Result.ok(shop.seenFrom(null, settings.conversionFor(datum)));
    }

    @Operation(summary = "The datum that coordinates are in, unless a request names another")
    @GetMapping("/shop/datum")
    Result<String> defaultDatum() {
        return Result.ok(settings.datum().name().toLowerCase(Locale.ROOT));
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

    @GetMapping("/internal/shops/{id}/exists")
    boolean exists(@PathVariable long id) {
        return shops.find(id).isPresent();
    }

    @PostMapping("/internal/shop-cards")
    List<ShopCard> cards(@RequestBody List<Long> ids) {
        return shops.getAll(ids).stream()
                .map(shop -> new ShopCard(shop.id(), shop.name()))
                .toList();
    }

    @PostMapping("/internal/shop-type-ids")
    Map<Long, Long> typeIds(@RequestBody List<Long> ids) {
        return shops.typeIds(ids);
    }
}
