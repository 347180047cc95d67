package io.tandian.geo.shop;

import static java.util.Objects.requireNonNull;

import io.tandian.geo.rating.Ratings;
import io.tandian.geo.rating.Tally;
import java.util.List;
import java.util.Map;
import org.springframework.stereotype.Component;

/** Adds their ratings to shops, in one round trip for any number. */
@Component
public class ShopViews {

    private final Ratings ratings;

    ShopViews(Ratings ratings) {
        this.ratings = ratings;
    }

    public List<ShopView> of(List<Shop> shops) {
        Map<Long, Tally> tallies = ratings.of(shops.stream().map(Shop::id).toList());
        return shops.stream()
                .map(shop -> new ShopView(shop, requireNonNull(tallies.get(shop.id()))))
                .toList();
    }
}
