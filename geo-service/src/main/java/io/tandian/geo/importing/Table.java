package io.tandian.geo.importing;

import static java.util.Objects.requireNonNull;

import cn.hutool.core.util.StrUtil;
import io.tandian.common.api.ApiException;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Takes a table's rows in turn. Its header is the first that names a shop's name and position. Rows count as in a spreadsheet. */
final class Table {

    static final int MAX_HEADER_ROW = 100;

    private final Headings headings;

    /** The header, or until that is found the row that comes nearest to one. */
    private List<String> names = List.of();

    private Map<Column, Integer> places = Map.of();

    /** No header can follow one, or that shop would be lost without a word. */
    private boolean pastAShop;

    Table(Headings headings) {
        this.headings = headings;
    }

    boolean hasHeader() {
        return !places.isEmpty();
    }

    int headerCells() {
        return names.size();
    }

    int width() {
        return widthOf(names);
    }

    /** The shop in this row, unless it is empty or not below the header. */
    Optional<ShopFile.Entry> accept(long row, List<String> cells) {
        if (!hasHeader()) {
            if (row <= MAX_HEADER_ROW) {
                consider(cells);
            }
            return Optional.empty();
        }
        return widthOf(cells) == 0
                ? Optional.empty()
                : Optional.of(new ShopFile.Entry(
                        row, () -> pick(cells), column -> names.get(requireNonNull(places.get(column)))));
    }

    /** Notes a row that may be the header. */
    void consider(List<String> cells) {
        Comparator<List<String>> likelihood =
                Comparator.comparingLong(headings::requiredAmong).thenComparingInt(Table::widthOf);
        pastAShop = pastAShop || headings.isShop(cells);
        if (!pastAShop && headings.isHeader(cells)) {
            names = cells;
            places = headings.locate(cells, Headings.OF_A_TABLE);
        } else if (likelihood.compare(cells, names) > 0) {
            names = cells;
        }
    }

    ApiException lackOfHeader() {
        return headings.refusalOf(names, Headings.OF_A_TABLE);
    }

    /** Up to the last cell that is not blank. */
    static int widthOf(List<String> cells) {
        int width = cells.size();
        while (width > 0 && StrUtil.isBlank(cells.get(width - 1))) {
            width--;
        }
        return width;
    }

    private Map<Column, String> pick(List<String> cells) {
        Map<Column, String> picked = new EnumMap<>(Column.class);
        places.forEach((column, place) -> picked.put(column, place < cells.size() ? cells.get(place) : ""));
        return picked;
    }
}
