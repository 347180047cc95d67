package io.tandian.geo.importing;

import io.tandian.common.api.ApiException;
import io.tandian.common.api.ErrorCode;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVException;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** A {@link Table} as text. */
record CsvFile(Path file, Charset charset, Headings headings) implements ShopFile {

    private static final List<Character> SEPARATORS = List.of(',', ';', '\t', '|');

    @Override
    public void forEachEntry(Consumer<Entry> action) throws IOException {
        char separator = findSeparator();
        Table table = new Table(headings);
        // A stray quote runs to the next quote in the file. It shows as a cell with a line that holds a position.
        Pattern swallowedRow = Pattern.compile("\\n.*\\d[.,]\\d+ *\\Q" + separator + "\\E *-?\\d+[.,]\\d");
        try (RowReader text = RowReader.open(file, charset);
                CSVParser records = parse(text, separator)) {
            try {
                for (CSVRecord record : records) {
                    long row = text.endRow();
                    List<String> cells = record.toList();
                    if (cells.stream()
                            .anyMatch(cell -> cell.contains("\n")
                                    && swallowedRow.matcher(cell).find())) {
                        throw new ApiException(ErrorCode.IMPORT_QUOTE_OPEN, row);
                    }
                    table.accept(row, cells)
                            .ifPresent(entry -> action.accept(new Entry(
                                    row, () -> requireAligned(entry.cells().get(), cells, table), entry.heading())));
                }
            } catch (UncheckedIOException e) {
                if (e.getCause() instanceof CSVException) {
                    throw new ApiException(ErrorCode.IMPORT_QUOTE_OPEN, text.row());
                }
                throw e.getCause();
            }
        }
    }

    /** Whichever one makes a header appear. Failing that, the refusal names the best candidate. */
    private char findSeparator() throws IOException {
        Table table = new Table(headings);
        for (char separator : SEPARATORS) {
            try (RowReader text = RowReader.open(file, charset);
                    CSVParser records = parse(text, separator)) {
                for (Iterator<CSVRecord> rows = records.iterator();
                        text.row() <= Table.MAX_HEADER_ROW && rows.hasNext();
                        text.endRow()) {
                    table.consider(rows.next().toList());
                    if (table.hasHeader()) {
                        return separator;
                    }
                }
            } catch (UncheckedIOException e) {
                // With the wrong separator, quotes may not pair up.
                if (!(e.getCause() instanceof CSVException)) {
                    throw e.getCause();
                }
            }
        }
        throw table.lackOfHeader();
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
    private static Map<Column, String> requireAligned(Map<Column, String> picked, List<String> cells, Table table) {
        // Blank cells at the end are harmless, unless the longitude looks as if a decimal comma had cut it in two.
        boolean cut = cells.size() > table.headerCells()
                && picked.getOrDefault(Column.X, "").matches("-?\\d+");
        if (Table.widthOf(cells) > table.width() || cut) {
            throw new ApiException(ErrorCode.IMPORT_ROW_TOO_WIDE, cells.size(), table.width());
        }
        return picked;
    }
}
