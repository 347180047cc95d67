package io.tandian.geo.importing;

import static java.util.Objects.requireNonNull;

import cn.hutool.core.util.StrUtil;
import io.tandian.common.api.ApiException;
import io.tandian.common.api.ErrorCode;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVException;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** A table whose header is the first row that names a shop's name and position. Rows count as in a spreadsheet. */
record CsvFile(Path file, Charset charset) implements ShopFile {

    private static final List<Column> REQUIRED = List.of(Column.NAME, Column.X, Column.Y);
    private static final List<Character> SEPARATORS = List.of(',', ';', '\t', '|');
    private static final int MAX_HEADER_ROW = 100;

    private record Header(char separator, long row, List<String> names) {

        long requiredColumns() {
            return names.stream()
                    .flatMap(name -> Column.named(name).stream())
                    .distinct()
                    .filter(REQUIRED::contains)
                    .count();
        }
    }

    @Override
    public void forEachEntry(Consumer<Entry> action) throws IOException {
        Header header = findHeader();
        Map<Column, Integer> places = Column.locate(header.names(), REQUIRED);
        // A stray quote runs to the next quote in the file. It shows as a cell with a line that holds a position.
        Pattern swallowedRow = Pattern.compile("\\n.*\\d[.,]\\d+ *\\Q" + header.separator() + "\\E *-?\\d+[.,]\\d");
        try (RowReader text = RowReader.open(file, charset);
                CSVParser records = parse(text, header.separator())) {
            try {
                for (CSVRecord record : records) {
                    long row = text.endRow();
                    List<String> cells = record.toList();
                    if (cells.stream()
                            .anyMatch(cell -> cell.contains("\n")
                                    && swallowedRow.matcher(cell).find())) {
                        throw new ApiException(ErrorCode.IMPORT_QUOTE_OPEN, row);
                    }
                    if (row > header.row() && widthOf(cells) > 0) {
                        action.accept(new Entry(
                                row,
                                () -> pick(cells, places, header),
                                column -> header.names().get(requireNonNull(places.get(column)))));
                    }
                }
            } catch (UncheckedIOException e) {
                if (e.getCause() instanceof CSVException) {
                    throw new ApiException(ErrorCode.IMPORT_QUOTE_OPEN, text.row());
                }
                throw e.getCause();
            }
        }
    }

    /** The separator is whichever one makes a header appear. Failing that, the best candidate is named. */
    private Header findHeader() throws IOException {
        Header best = new Header(',', 0, List.of());
        Comparator<Header> likelihood =
                Comparator.comparingLong(Header::requiredColumns).thenComparingInt(header -> widthOf(header.names()));
        for (char separator : SEPARATORS) {
            try (RowReader text = RowReader.open(file, charset);
                    CSVParser records = parse(text, separator)) {
                for (Iterator<CSVRecord> rows = records.iterator(); text.row() <= MAX_HEADER_ROW && rows.hasNext(); ) {
                    Header candidate =
                            new Header(separator, text.endRow(), rows.next().toList());
                    if (candidate.requiredColumns() == REQUIRED.size()) {
                        return candidate;
                    }
                    best = likelihood.compare(candidate, best) > 0 ? candidate : best;
                }
            } catch (UncheckedIOException e) {
                // With the wrong separator, quotes may not pair up.
                if (!(e.getCause() instanceof CSVException)) {
                    throw e.getCause();
                }
            }
        }
        throw Column.notFoundAmong(best.names(), REQUIRED);
    }

    private static CSVParser parse(Reader text, char separator) throws IOException {
        return CSVFormat.DEFAULT
                .builder()
                .setDelimiter(separator)
                .setIgnoreEmptyLines(false)
                .setIgnoreSurroundingSpaces(true)
                .setTrailingData(true)
                .get()
                .parse(text);
    }

    /** A row wider than the header has an unquoted separator in it, so its cells are not where they seem to be. */
    private static Map<Column, String> pick(List<String> cells, Map<Column, Integer> places, Header header) {
        Map<Column, String> picked = new EnumMap<>(Column.class);
        places.forEach((column, place) -> picked.put(column, place < cells.size() ? cells.get(place) : ""));
        int width = widthOf(header.names());
        // Blank cells at the end are harmless, unless the longitude looks as if a decimal comma had cut it in two.
        boolean cut = cells.size() > header.names().size()
                && requireNonNull(picked.get(Column.X)).matches("-?\\d+");
        if (widthOf(cells) > width || cut) {
            throw new ApiException(ErrorCode.IMPORT_ROW_TOO_WIDE, cells.size(), width);
        }
        return picked;
    }

    /** Up to the last cell that is not blank. */
    private static int widthOf(List<String> cells) {
        int width = cells.size();
        while (width > 0 && StrUtil.isBlank(cells.get(width - 1))) {
            width--;
        }
        return width;
    }
}
