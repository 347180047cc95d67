package io.tandian.blog.client;

import io.tandian.common.geo.ShopCard;
import io.tandian.platform.peer.OptionalPeer;
import io.tandian.platform.redis.Cached;
import io.tandian.platform.redis.ValueCache;
import java.util.List;
import java.util.Map;
import org.springframework.stereotype.Component;

/** Shops' current names. While geo-service is down, a post whose shop Redis lacks is shown without the name. */
@Component
public class ShopCards {

    private final OptionalPeer peer = new OptionalPeer("geo-service");
    private final GeoClient geo;
    private final ValueCache cache;

    ShopCards(GeoClient geo, ValueCache cache) {
        this.geo = geo;
        this.cache = cache;
    }

    /** Asks geo-service for what Redis lacked. */
    public Map<Long, ShopCard> complete(Cached<ShopCard> cached) {
        return cached.orAsk(
                ids -> peer.ask(() -> geo.cards(ids, GeoClient.SHORT_TIMEOUTS)).orElse(Map.of()));
    }

    /** The id itself, and those of the shops that a merge has made one with it. */
    public List<Long> sameShopAs(long id) {
        ShopCard card =
                complete(cache.lookup().ask(ShopCard.KEY, List.of(id)).get()).get(id);
        return card == null ? List.of(id) : card.allIds();
    }
}
