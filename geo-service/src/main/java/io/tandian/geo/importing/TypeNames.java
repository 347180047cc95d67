package io.tandian.geo.importing;

import cn.hutool.core.util.StrUtil;
import io.tandian.geo.type.ShopType;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Finds a type by what a cell says: its name, in any letter case and with any spacing, or its id. */
final class TypeNames {

    private final Map<Long, String> names = new HashMap<>();
    private final Map<String, Long> byName = new HashMap<>();

    /** Empty where two names are alike, as 美食 and 美食(夜宵) are. Only its exact name finds either. */
    private final Map<String, Optional<Long>> byKey = new HashMap<>();

    TypeNames(List<ShopType> types) {
        for (ShopType type : types) {
            names.put(type.id(), type.name());
            byName.put(type.name(), type.id());
            byKey.merge(keyOf(type.name()), Optional.of(type.id()), (one, other) -> Optional.empty());
        }
    }

    Optional<Long> find(String cell) {
        String number = Normalizer.normalize(cell, Normalizer.Form.NFKC).replaceFirst("[.,]0+$", "");
        return Optional.of(number)
                .filter(text -> text.matches("\\d{1,16}"))
                .map(Long::valueOf)
                .filter(names::containsKey)
                .or(() -> Optional.ofNullable(byName.get(cell.strip())))
                .or(() -> byKey.getOrDefault(keyOf(cell), Optional.empty()));
    }

    /** The name, unless that would find another type. */
    String cellOf(long typeId) {
        String name = names.getOrDefault(typeId, "");
        return find(name).equals(Optional.of(typeId)) ? name : Long.toString(typeId);
    }

    private static String keyOf(String name) {
        return StrUtil.emptyToDefault(Column.fold(name), name.strip());
    }
}
