package io.tandian.geo.importing;

import cn.hutool.core.map.MapUtil;
import cn.hutool.core.util.StrUtil;
import io.tandian.common.api.ApiException;
import io.tandian.common.api.ErrorCode;
import io.tandian.common.api.Require;
import io.tandian.common.geo.City;
import io.tandian.geo.place.Conversion;
import io.tandian.geo.place.Datum;
import io.tandian.geo.place.Point;
import io.tandian.geo.shop.ShopFields;
import io.tandian.geo.shop.ShopState;
import io.tandian.geo.type.ShopType;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns a row's cells into a shop that can be stored, or refuses the row. It is for one file. */
final class RowInterpreter {

    /**
     * What the import says of every row.
     *
     * @param typeId for rows that name no known type
     * @param city for rows that name none
     * @param datum of the coordinates, unless the file is an export and names its own
     */
    record Defaults(@Nullable Long typeId, @Nullable String city, Datum datum) {}

    private final TypeNames types;
    private final Defaults defaults;
    private final String deployment;
    private final Set<Long> repeatedIds;

    /** @param repeatedIds the shops that several rows name. Nothing tells which row is the copy, so all are refused */
    RowInterpreter(List<ShopType> types, Defaults defaults, String deployment, Set<Long> repeatedIds) {
        this.repeatedIds = repeatedIds;
        this.types = new TypeNames(types);
        this.defaults = defaults;
        this.deployment = deployment;
    }

    ShopFields interpret(Map<Column, String> row, Consumer<ApiException> warnings) {
        boolean isExport = row.containsKey(Column.EXPORT_ID);
        Cells cells = new Cells(MapUtil.map(
                row, (column, cell) -> isExport ? ExportText.unguarded(cell) : withPlainSpaces(column, cell)));
        Long id = shopIdIn(row, deployment);
        if (id != null && repeatedIds.contains(id)) {
            throw new ApiException(ErrorCode.IMPORT_ID_TWICE);
        }
        // An export has every value of the shop, so a text that is empty there was erased.
        Function<Column, @Nullable String> text = column ->
                id != null && cells.has(column) ? StrUtil.nullToEmpty(cells.text(column)) : cells.text(column);
        String name = Require.present("name", cells.text(Column.NAME));
        Point position = positionOf(cells, isExport);
        String city = unlessRefused(
                text.apply(Column.CITY), value -> Require.optionalText("city", value, City.MAX_LENGTH), warnings);
        return new ShopFields(
                id,
                name,
                typeOf(cells, warnings),
                text.apply(Column.IMAGES),
                text.apply(Column.AREA),
                text.apply(Column.ADDRESS),
                position.x(),
                position.y(),
                cells.price(),
                cells.count(Column.SOLD, "sold"),
                cells.count(Column.COMMENTS, "comments"),
                cells.score(),
                text.apply(Column.OPEN_HOURS),
                StrUtil.isEmpty(city) && defaults.city() != null ? defaults.city() : city,
                unlessRefused(
                        text.apply(Column.PHONE),
                        value -> Require.optionalText("phone", value, ShopFields.MAX_LINE),
                        warnings),
                unlessRefused(cells.text(Column.STATE), ShopState::parse, warnings));
    }

    /** Null if the row names no shop of this deployment. */
    static @Nullable Long shopIdIn(Map<Column, String> row, String deployment) {
        return ExportText.shopIdIn(
                StrUtil.trim(ExportText.unguarded(row.getOrDefault(Column.EXPORT_ID, ""))), deployment);
    }

    /** Text from a web page has no-break spaces. A name keeps them, because it tells which shop an earlier import made. */
    private static String withPlainSpaces(Column column, String cell) {
        return column == Column.NAME ? cell : cell.replace('\u00A0', ' ');
    }

    private Point positionOf(Cells cells, boolean isExport) {
        Point position = Positions.in(cells);
        String datum = isExport ? cells.text(Column.DATUM) : null;
        return datum == null ? position : new Conversion(Datum.parse(datum), defaults.datum()).toStored(position);
    }

    private long typeOf(Cells cells, Consumer<ApiException> warnings) {
        List<String> named = Stream.of(cells.text(Column.TYPE_ID), cells.text(Column.TYPE))
                .filter(Objects::nonNull)
                .toList();
        return named.stream()
                .flatMap(type -> types.find(type).stream())
                .findFirst()
                .orElseGet(() -> {
                    Long typeId = defaults.typeId();
                    if (typeId == null) {
                        throw new ApiException(ErrorCode.IMPORT_TYPE_MISSING);
                    }
                    named.forEach(type -> warnings.accept(
                            new ApiException(ErrorCode.IMPORT_TYPE_UNKNOWN, StrUtil.maxLength(type, 40))));
                    return typeId;
                });
    }

    /** For the columns that the first release ignored. A file's "state" may be a province, and must still import. */
    private static @Nullable String unlessRefused(
            @Nullable String value, Consumer<String> check, Consumer<ApiException> warnings) {
        try {
            Optional.ofNullable(value).ifPresent(check);
            return value;
        } catch (ApiException refusal) {
            warnings.accept(new ApiException(ErrorCode.IMPORT_CELL_IGNORED, refusal));
            return null;
        }
    }
}
