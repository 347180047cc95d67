package io.tandian.geo.importing;

import static java.util.stream.Collectors.joining;

import cn.hutool.core.map.MapUtil;
import cn.hutool.core.util.StrUtil;
import io.tandian.common.api.ApiException;
import io.tandian.common.api.ErrorCode;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.poi.ss.util.CellReference;
import org.jspecify.annotations.Nullable;

/**
 * Tells which of a file's headings holds which field.
 *
 * @param chosen the operator's own choices, each a heading or a spreadsheet's letter for a column. They win over known names
 */
record Headings(Map<Column, String> chosen) {

    static final Headings KNOWN = new Headings(Map.of());

    static final List<Column> OF_A_TABLE = List.of(Column.NAME, Column.X, Column.Y);

    static final List<Column> PAIRS = List.of(Column.LNG_LAT, Column.LAT_LNG, Column.POSITION);
    private static final Pattern LETTERS = Pattern.compile("[A-Z]{1,2}");

    /** Reads text such as {@code name:店铺,x:E}. */
    static Headings parse(@Nullable String columns) {
        Map<Column, String> chosen = new EnumMap<>(Column.class);
        for (String choice : StrUtil.splitTrim(StrUtil.nullToEmpty(columns).replace('，', ','), ',')) {
            String[] parts = choice.split("\\s*[:：=]\\s*", 2);
            Optional<Column> column = Column.named(parts[0]);
            if (column.isEmpty()
                    || parts.length < 2
                    || parts[1].isEmpty()
                    || chosen.put(column.get(), parts[1]) != null) {
                throw new ApiException(ErrorCode.IMPORT_COLUMNS_INVALID, choice);
            }
        }
        return new Headings(chosen);
    }

    /** Where each column is among these names. Two for one of the required columns are refused, and otherwise the first wins. */
    Map<Column, Integer> locate(List<String> names, List<Column> required) {
        Map<Column, Integer> places = new EnumMap<>(Column.class);
        chosen.forEach((column, heading) -> placeOf(heading, names).ifPresent(place -> places.put(column, place)));
        Set<Integer> taken = Set.copyOf(places.values());
        for (int i = 0; i < names.size(); i++) {
            Optional<Column> column = taken.contains(i)
                    ? Optional.empty()
                    : Column.named(names.get(i)).filter(known -> !chosen.containsKey(known));
            Integer earlier = column.isEmpty() ? null : places.putIfAbsent(column.get(), i);
            if (earlier != null && required.contains(column.get())) {
                throw new ApiException(ErrorCode.IMPORT_COLUMN_TWICE, names.get(earlier), names.get(i));
            }
        }
        keepOnePosition(places);
        return places;
    }

    /** How many of a table's required columns these names have. A column for both coordinates counts as two. */
    long requiredAmong(List<String> names) {
        Set<Column> found = locate(names, List.of()).keySet();
        return OF_A_TABLE.stream().filter(found::contains).count() + (Collections.disjoint(found, PAIRS) ? 0 : 2);
    }

    boolean isHeader(List<String> names) {
        return requiredAmong(names) == OF_A_TABLE.size() && missingFrom(names).isEmpty();
    }

    /** Letters fit a row of shops as well as a header, but only a shop has a position. */
    boolean isShop(List<String> cells) {
        Map<Column, String> row = MapUtil.map(locate(cells, List.of()), (column, place) -> cells.get(place));
        try {
            Positions.in(new Cells(row));
            return true;
        } catch (ApiException noPosition) {
            return noPosition.code() == ErrorCode.IMPORT_ORDER_AMBIGUOUS;
        }
    }

    /** A heading that was chosen, and that these names lack. */
    Optional<String> missingFrom(List<String> names) {
        return chosen.values().stream()
                .filter(heading -> placeOf(heading, names).isEmpty())
                .findFirst();
    }

    /** The refusal of a file whose likeliest header has these names. */
    ApiException refusalOf(List<String> names, List<Column> required) {
        String found = names.stream()
                .limit(30)
                .map(name -> StrUtil.maxLength(name, 40))
                .collect(joining(", ", "[", "]"));
        return missingFrom(names)
                .map(heading -> new ApiException(ErrorCode.IMPORT_HEADING_MISSING, heading, found))
                .orElseGet(() -> new ApiException(
                        ErrorCode.IMPORT_NO_HEADER,
                        found,
                        required.stream().map(Column::describe).collect(joining(" + "))));
    }

    /** A column such as "location" may well hold an address, so two separate columns win unless the operator chose it. */
    private void keepOnePosition(Map<Column, Integer> places) {
        boolean separate = places.containsKey(Column.X) && places.containsKey(Column.Y);
        Optional<Column> pair = PAIRS.stream()
                .filter(chosen::containsKey)
                .findFirst()
                .or(() -> PAIRS.stream()
                        .filter(column -> !separate && places.containsKey(column))
                        .findFirst());
        PAIRS.stream().filter(column -> !pair.equals(Optional.of(column))).forEach(places::remove);
        if (pair.isPresent()) {
            places.keySet().removeAll(Set.of(Column.X, Column.Y));
        }
    }

    static Optional<Integer> placeOf(String heading, List<String> names) {
        int place = names.indexOf(heading);
        if (place < 0 && !Column.fold(heading).isEmpty()) {
            place = names.stream().map(Column::fold).toList().indexOf(Column.fold(heading));
        }
        if (place < 0 && LETTERS.matcher(heading).matches()) {
            place = CellReference.convertColStringToIndex(heading);
        }
        return Optional.of(place)
                .filter(found ->
                        found >= 0 && found < names.size() && !names.get(found).isBlank());
    }
}
