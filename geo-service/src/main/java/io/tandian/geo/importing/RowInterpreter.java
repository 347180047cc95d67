package io.tandian.geo.importing;

import io.tandian.common.api.ApiException;
import io.tandian.common.api.ErrorCode;
import io.tandian.common.api.Require;
import io.tandian.geo.place.Point;
import io.tandian.geo.shop.ShopFields;
import io.tandian.geo.type.ShopType;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns a row's cells into a shop that can be stored, or refuses the row. */
final class RowInterpreter {

    private final Map<String, Long> typesByNameOrId = new HashMap<>();
    private final @Nullable Long defaultTypeId;

    RowInterpreter(List<ShopType> types, @Nullable Long defaultTypeId) {
        for (ShopType type : types) {
            typesByNameOrId.put(Column.fold(type.name()), type.id());
            typesByNameOrId.put(Long.toString(type.id()), type.id());
        }
        this.defaultTypeId = defaultTypeId;
    }

    ShopFields interpret(Map<Column, String> row) {
        Cells cells = new Cells(row);
        String name = Require.present("name", cells.text(Column.NAME));
        Point position = Point.checked("x", cells.decimal(Column.X, "x"), "y", cells.decimal(Column.Y, "y"));
        return new ShopFields(
                null,
                name,
                typeOf(cells),
                cells.text(Column.IMAGES),
                cells.text(Column.AREA),
                cells.text(Column.ADDRESS),
                position.x(),
                position.y(),
                cells.whole(Column.AVG_PRICE, "avgPrice"),
                cells.whole(Column.SOLD, "sold"),
                cells.whole(Column.COMMENTS, "comments"),
                cells.score(),
                cells.text(Column.OPEN_HOURS));
    }

    private long typeOf(Cells cells) {
        return Stream.of(cells.text(Column.TYPE_ID), cells.text(Column.TYPE))
                .filter(Objects::nonNull)
                .map(type -> typesByNameOrId.get(Column.fold(type.replaceFirst("[.,]0+$", ""))))
                .filter(Objects::nonNull)
                .findFirst()
                .or(() -> Optional.ofNullable(defaultTypeId))
                .orElseThrow(() -> new ApiException(ErrorCode.IMPORT_TYPE_MISSING));
    }
}
