package io.tandian.geo.shop;

import static java.util.function.Function.identity;
import static java.util.stream.Collectors.toMap;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.tandian.common.api.ApiException;
import io.tandian.common.api.ErrorCode;
import io.tandian.common.bloom.IdFilter;
import io.tandian.common.redis.ValueCache;
import io.tandian.common.redis.ValueKey;
import java.time.Clock;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.springframework.stereotype.Service;

/** Live shops by id, in the stored datum. */
@Service
public class Shops {

    static final ValueKey<Long> REVISION_KEY = new ValueKey<>("shop-revision", Long.class);

    private static final Duration KEPT_FOR = Duration.ofMinutes(10);
    private static final int SHARE_OF_HEAP = 8;

    /** Of a kept shop, with its key and without the characters of its texts. */
    private static final int OVERHEAD_BYTES = 500;

    private record AsOf(long revision, long id) {}

    private final Cache<AsOf, Shop> kept = Caffeine.newBuilder()
            .maximumWeight(Runtime.getRuntime().maxMemory() / SHARE_OF_HEAP)
            .weigher((AsOf key, Shop shop) -> bytesOf(shop))
            .expireAfterWrite(KEPT_FOR)
            .executor(Runnable::run)
            .build();
    private final ShopMapper mapper;
    private final ValueCache cache;
    private final IdFilter ids;
    private final Clock clock;

    Shops(ShopMapper mapper, ValueCache cache, IdFilter ids, Clock clock) {
        this.mapper = mapper;
        this.cache = cache;
        this.ids = ids;
        this.clock = clock;
    }

    /** For an id that a client chose. */
    public Optional<Shop> find(long id) {
        return cache.find(Shop.KEY, id, ids::mightContain, this::load);
    }

    /** Those of the shops that are live, in the order asked. */
    public List<Shop> getAll(List<Long> shopIds) {
        Map<Long, Shop> shops = cache.getAll(Shop.KEY, shopIds, this::load);
        return shopIds.stream().map(shops::get).filter(Objects::nonNull).toList();
    }

    /**
     * The same, for a caller who has just read the {@link #revision}. Until that rises no shop has changed, so what
     * this process has read since is still exact.
     */
    public List<Shop> getAll(List<Long> shopIds, long revision) {
        List<AsOf> keys = shopIds.stream().map(id -> new AsOf(revision, id)).toList();
        Map<AsOf, Shop> shops = kept.getAll(
                keys,
                missing -> getAll(missing.stream().map(AsOf::id).toList()).stream()
                        .collect(toMap(shop -> new AsOf(revision, shop.id()), identity())));
        return keys.stream().map(shops::get).filter(Objects::nonNull).toList();
    }

    /** Rises with every change to any shop. */
    public long revision() {
        return cache.get(REVISION_KEY, 0, mapper::latestRevision);
    }

    static ApiException notFound(long id) {
        return new ApiException(ErrorCode.SHOP_NOT_FOUND, id);
    }

    private static int bytesOf(Shop shop) {
        return OVERHEAD_BYTES
                + Stream.of(shop.name(), shop.images(), shop.area(), shop.address(), shop.openHours())
                        .filter(Objects::nonNull)
                        .mapToInt(text -> text.length() * Character.BYTES)
                        .sum();
    }

    private Map<Long, Shop> load(Collection<Long> shopIds) {
        return mapper.selectByIds(shopIds).stream()
                .filter(row -> !row.deleted)
                .collect(toMap(row -> row.id, row -> row.toShop(clock)));
    }
}
