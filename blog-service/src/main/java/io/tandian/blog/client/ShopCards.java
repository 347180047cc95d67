package io.tandian.blog.client;

import static java.util.function.Function.identity;
import static java.util.stream.Collectors.toMap;

import io.tandian.common.geo.ShopCard;
import io.tandian.platform.peer.OptionalPeer;
import io.tandian.platform.redis.Cached;
import java.util.List;
import java.util.Map;
import org.springframework.stereotype.Component;

/** Shops' current names. While geo-service is down, a post whose shop Redis lacks is shown without the name. */
@Component
public class ShopCards {

    private final OptionalPeer peer = new OptionalPeer("geo-service");
    private final GeoClient geo;

    ShopCards(GeoClient geo) {
        this.geo = geo;
    }

    /** Asks geo-service for what Redis lacked. */
    public Map<Long, ShopCard> complete(Cached<ShopCard> cached) {
        return cached.orAsk(ids -> peer.ask(() -> geo.cards(ids, GeoClient.SHORT_TIMEOUTS)).orElse(List.of()).stream()
                .collect(toMap(ShopCard::id, identity())));
    }
}
