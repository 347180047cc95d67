package io.tandian.common.geo;

import io.tandian.common.redis.ValueKey;

/** What other services show of a shop. */
public record ShopCard(long id, String name) {

    /** Published by geo-service, for any service to read. The value is the whole shop, and only these fields are shared. */
    public static final ValueKey<ShopCard> KEY = new ValueKey<>("shop", ShopCard.class);
}
