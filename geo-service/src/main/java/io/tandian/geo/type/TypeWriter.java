package io.tandian.geo.type;

import static java.util.Objects.requireNonNullElse;

import io.tandian.common.api.ApiException;
import io.tandian.common.api.ErrorCode;
import io.tandian.common.api.Require;
import io.tandian.platform.redis.IndexGuard;
import java.util.List;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Every change to types. Each holds the lock of the shops' writers, so no shop gets a type that is being deleted. */
@Service
class TypeWriter {

    private static final int MAX_TYPES = 500;
    private static final String DEFAULT_ICON = "/types/shop.png";

    private final ShopTypeMapper mapper;
    private final IndexGuard guard;

    TypeWriter(ShopTypeMapper mapper, IndexGuard guard) {
        this.mapper = mapper;
        this.guard = guard;
    }

    @Transactional
    long create(TypeFields fields) {
        String name = Require.present("name", fields.name());
        List<ShopType> types = lock();
        if (types.size() >= MAX_TYPES) {
            throw new ApiException(ErrorCode.SHOP_TYPE_LIMIT, MAX_TYPES);
        }
        requireFree(name, types);
        int last = types.stream().mapToInt(ShopType::sort).max().orElse(0);
        mapper.insert(
                name, requireNonNullElse(fields.icon(), DEFAULT_ICON), requireNonNullElse(fields.sort(), last + 1));
        return mapper.insertedId();
    }

    @Transactional
    void update(TypeFields fields) {
        List<ShopType> types = lock();
        ShopType before = find(Require.present("id", fields.id()), types);
        if (fields.name() != null && !fields.name().equalsIgnoreCase(before.name())) {
            requireFree(fields.name(), types);
        }
        mapper.update(fields);
    }

    @Transactional
    void delete(long id) {
        find(id, lock());
        if (mapper.hasShops(id)) {
            throw new ApiException(ErrorCode.SHOP_TYPE_IN_USE);
        }
        mapper.delete(id);
    }

    private List<ShopType> lock() {
        guard.changing(ShopTypes.KEY.name(0));
        mapper.lockShops();
        return mapper.findAll();
    }

    private static ShopType find(long id, List<ShopType> types) {
        return types.stream()
                .filter(type -> type.id() == id)
                .findFirst()
                .orElseThrow(() -> new ApiException(ErrorCode.SHOP_TYPE_NOT_FOUND, id));
    }

    private static void requireFree(String name, List<ShopType> types) {
        if (types.stream().anyMatch(type -> type.name().equalsIgnoreCase(name))) {
            throw new ApiException(ErrorCode.SHOP_TYPE_NAME_TAKEN);
        }
    }
}
