package io.tandian.geo.shop;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import io.tandian.common.api.ApiException;
import io.tandian.common.api.ErrorCode;
import io.tandian.common.api.SqlIds;
import io.tandian.common.geo.City;
import io.tandian.common.geo.ShopCard;
import io.tandian.common.geo.ShopTraits;
import io.tandian.common.redis.ValueKey;
import io.tandian.platform.bloom.IdFilter;
import io.tandian.platform.redis.ValueCache;
import java.time.Clock;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Collectors;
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

    /** Those of the shops that are live, in the order asked. One that was merged is not. */
    public List<Shop> getAll(List<Long> shopIds) {
        return inOrder(shopIds, cache.getAll(Shop.KEY, shopIds, this::load));
    }

    /** By the ids that were asked for, also those of shops that were merged. */
    Map<Long, ShopCard> cards(List<Long> shopIds) {
        return cache.getAll(Shop.KEY, shopIds, this::load).entrySet().stream()
                .collect(toMap(
                        Map.Entry::getKey,
                        entry -> new ShopCard(
                                entry.getValue().id(),
                                entry.getValue().name(),
                                entry.getValue().mergedIds())));
    }

    /** Straight from MySQL and without {@code mergedIds}, for a caller who must not fill the cache. */
    public List<Shop> stored(List<Long> shopIds) {
        return mapper.findAll(SqlIds.of(shopIds)).stream()
                .filter(row -> !row.deleted)
                .map(row -> row.toShop(clock))
                .toList();
    }

    /** The same by rising id. */
    public List<Shop> storedAfter(long id, int limit) {
        return mapper.findLiveAfter(id, limit).stream()
                .map(row -> row.toShop(clock))
                .toList();
    }

    /** A random name that tells this deployment's ids from another's. */
    public String deployment() {
        return mapper.deployment();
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

    /** For each shop that has ever existed. Ranking asks for thousands at once, which must not fill the cache. */
    Map<Long, ShopTraits> traits(List<Long> shopIds) {
        return mapper.findTraits(SqlIds.of(shopIds)).stream()
                .collect(toMap(ShopMapper.Traits::id, shop -> new ShopTraits(shop.typeId(), City.keyOf(shop.city()))));
    }

    /** Rises with every change to any shop. */
    public long revision() {
        return cache.get(REVISION_KEY, 0, mapper::latestRevision);
    }

    static ApiException notFound(long id) {
        return new ApiException(ErrorCode.SHOP_NOT_FOUND, id);
    }

    private static List<Shop> inOrder(List<Long> shopIds, Map<Long, Shop> shops) {
        return shopIds.stream()
                .filter(id -> shops.containsKey(id) && shops.get(id).id() == id)
                .map(shops::get)
                .toList();
    }

    /** The id of a shop that was merged gives the other one. */
    private Map<Long, Shop> load(Collection<Long> shopIds) {
        List<ShopRow> rows = mapper.findAll(SqlIds.of(shopIds));
        Map<Long, List<Long>> mergedIds = mapper.findMergesInto(SqlIds.of(shopIds)).stream()
                .collect(Collectors.groupingBy(
                        ShopMapper.Merge::intoId, Collectors.mapping(ShopMapper.Merge::id, Collectors.toList())));
        Set<Long> intoIds = rows.stream()
                .map(row -> row.mergedInto)
                .filter(Objects::nonNull)
                .collect(toSet());
        Map<Long, Shop> others = intoIds.isEmpty() ? Map.of() : load(intoIds);
        Map<Long, Shop> shops = new HashMap<>();
        for (ShopRow row : rows) {
            if (!row.deleted) {
                shops.put(row.id, row.toShop(clock, mergedIds.get(row.id)));
            } else if (row.mergedInto != null && others.containsKey(row.mergedInto)) {
                shops.put(row.id, others.get(row.mergedInto));
            }
        }
        return shops;
    }
}
