package io.tandian.common.geo;

import io.tandian.common.redis.ValueKey;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What other services show of a shop. The id of a shop that was merged gives the card of the other one.
 *
 * @param mergedIds the shops that were merged into this one, if any
 */
public record ShopCard(long id, String name, @Nullable List<Long> mergedIds) {

    /** Published by geo-service, for any service to read. The value is the whole shop, and only these fields are shared. */
    public static final ValueKey<ShopCard> KEY = new ValueKey<>("shop", ShopCard.class);

    /** Every id by which a post may name this shop. */
    public List<Long> allIds() {
        return Stream.concat(Stream.of(id), Stream.ofNullable(mergedIds).flatMap(List::stream))
                .toList();
    }
}
