package io.tandian.geo.type;

import io.tandian.common.api.ApiException;
import io.tandian.common.api.ErrorCode;
import io.tandian.common.redis.ValueCache;
import io.tandian.common.redis.ValueKey;
import java.util.List;
import org.springframework.stereotype.Service;

@Service
public class ShopTypes {

    private static final ValueKey<ShopType[]> KEY = new ValueKey<>("shop-types", ShopType[].class);

    private final ShopTypeMapper mapper;
    private final ValueCache cache;

    ShopTypes(ShopTypeMapper mapper, ValueCache cache) {
        this.mapper = mapper;
        this.cache = cache;
    }

    public List<ShopType> all() {
        return List.of(cache.get(KEY, 0, () -> mapper.findAll().toArray(ShopType[]::new)));
    }

    public boolean exists(long id) {
        return all().stream().anyMatch(type -> type.id() == id);
    }

    public void requireExists(long id) {
        if (!exists(id)) {
            throw new ApiException(ErrorCode.SHOP_TYPE_UNKNOWN, id);
        }
    }
}
