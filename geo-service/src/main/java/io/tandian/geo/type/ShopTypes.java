package io.tandian.geo.type;

import static java.util.stream.Collectors.toSet;

import io.tandian.common.api.ApiException;
import io.tandian.common.api.ErrorCode;
import io.tandian.common.redis.ValueKey;
import io.tandian.platform.redis.ValueCache;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.springframework.stereotype.Service;

@Service
public class ShopTypes {

    static final ValueKey<ShopType[]> KEY = new ValueKey<>("shop-types", ShopType[].class);

    private final ShopTypeMapper mapper;
    private final ValueCache cache;

    private final Set<Long> seen = ConcurrentHashMap.newKeySet();

    ShopTypes(ShopTypeMapper mapper, ValueCache cache) {
        this.mapper = mapper;
        this.cache = cache;
    }

    public List<ShopType> all() {
        return List.of(cache.get(KEY, 0, () -> mapper.findAll().toArray(ShopType[]::new)));
    }

    /** Enough for a search, which finds nothing of a type that has gone. It asks Redis only about a new id. */
    public boolean everExisted(long id) {
        if (!seen.contains(id)) {
            all().forEach(type -> seen.add(type.id()));
        }
        return seen.contains(id);
    }

    /** From MySQL, so it may be asked in a transaction. */
    public void requireStored(Set<Long> ids) {
        Set<Long> stored = mapper.findAll().stream().map(ShopType::id).collect(toSet());
        for (long id : ids) {
            if (!stored.contains(id)) {
                throw new ApiException(ErrorCode.SHOP_TYPE_UNKNOWN, id);
            }
        }
    }
}
