package io.tandian.geo.shop;

import static java.util.stream.Collectors.toMap;

import io.tandian.common.api.ApiException;
import io.tandian.common.api.ErrorCode;
import io.tandian.common.redis.ValueKey;
import io.tandian.platform.bloom.IdFilter;
import io.tandian.platform.redis.ValueCache;
import java.time.Clock;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.springframework.stereotype.Service;

/** Live shops by id, in the stored datum. */
@Service
public class Shops {

    static final ValueKey<Long> REVISION_KEY = new ValueKey<>("shop-revision", Long.class);

    private final AtomicReference<KeptShops> kept = new AtomicReference<>(KeptShops.none(0));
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
        return inOrder(shopIds, cache.getAll(Shop.KEY, shopIds, this::load));
    }

    /**
     * The same from this process's memory, for a caller who has just read the {@link #revision}. The copies are dropped when
     * the revision changes. A missing one is read from MySQL and not from Redis, whose value may briefly be older than the
     * revision and would then be kept until the next change.
     */
    public List<Shop> getAll(List<Long> shopIds, long revision) {
        KeptShops current = kept.updateAndGet(held -> held.revision() == revision ? held : KeptShops.none(revision));
        return inOrder(shopIds, current.byId().getAll(shopIds, missing -> load(List.copyOf(missing))));
    }

    /** The type of each shop that has ever existed. Ranking asks for thousands at once, which must not fill the cache. */
    Map<Long, Long> typeIds(List<Long> shopIds) {
        return shopIds.isEmpty()
                ? Map.of()
                : mapper.findTypes(shopIds).stream().collect(toMap(ShopMapper.Typed::id, ShopMapper.Typed::typeId));
    }

    /** Rises with every change to any shop. */
    public long revision() {
        return cache.get(REVISION_KEY, 0, mapper::latestRevision);
    }

    static ApiException notFound(long id) {
        return new ApiException(ErrorCode.SHOP_NOT_FOUND, id);
    }

    private static List<Shop> inOrder(List<Long> shopIds, Map<Long, Shop> shops) {
        return shopIds.stream().map(shops::get).filter(Objects::nonNull).toList();
    }

    private Map<Long, Shop> load(Collection<Long> shopIds) {
        return mapper.selectByIds(shopIds).stream()
                .filter(row -> !row.deleted)
                .collect(toMap(row -> row.id, row -> row.toShop(clock)));
    }
}
