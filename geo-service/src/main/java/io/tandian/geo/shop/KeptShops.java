package io.tandian.geo.shop;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * The shops that this process has read from MySQL since it saw a revision. They are exact for as long as that lasts.
 * Reading them from Redis instead costs a nearby search a seventh of its rate in the benchmark. */
record KeptShops(long revision, Cache<Long, Shop> byId) {

    private static final Duration LIFE = Duration.ofHours(1);
    private static final int SHARE_OF_HEAP = 4;

    /** Of a kept shop, with its key and without the characters of its texts. */
    private static final int OVERHEAD_BYTES = 500;

    static KeptShops none(long revision) {
        return new KeptShops(
                revision,
                Caffeine.newBuilder()
                        .maximumWeight(Runtime.getRuntime().maxMemory() / SHARE_OF_HEAP)
                        .weigher((Long id, Shop shop) -> bytesOf(shop))
                        .expireAfterWrite(LIFE)
                        .executor(Runnable::run)
                        .build());
    }

    private static int bytesOf(Shop shop) {
        return OVERHEAD_BYTES
                + Stream.of(shop.name(), shop.images(), shop.area(), shop.address(), shop.openHours())
                        .filter(Objects::nonNull)
                        .mapToInt(text -> text.length() * Character.BYTES)
                        .sum();
    }
}
