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

    TypeNames(List<ShopType> types) {
        for (ShopType type : types) {
            names.put(type.id(), type.name());
            byName.put(keyOf(type.name()), type.id());
        }
    }

    Optional<Long> find(String cell) {
        String number = Normalizer.normalize(cell, Normalizer.Form.NFKC).replaceFirst("[.,]0+$", "");
        return Optional.of(number)
                .filter(text -> text.matches("\\d{1,16}"))
                .map(Long::valueOf)
                .filter(names::containsKey)
                .or(() -> Optional.ofNullable(byName.get(keyOf(cell))));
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
