package io.tandian.geo.importing;

import static java.util.Objects.requireNonNullElse;

import io.tandian.common.api.ApiException;
import io.tandian.common.api.ErrorCode;
import io.tandian.platform.failure.FailureLog;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.apache.poi.poifs.filesystem.FileMagic;
import org.apache.poi.ss.SpreadsheetVersion;
import org.jspecify.annotations.Nullable;

/** An Excel file. Its shops are the {@link Table} on the first sheet that has one. */
final class Workbook implements ShopFile {

    /** What the reader of each format reports to. */
    interface Sheets {

        void begin(String name);

        /** Rows and columns count from 0, and come in order. */
        void cell(int row, int column, String text);
    }

    private static final FailureLog failures = new FailureLog(Workbook.class);

    private final Path file;
    private final Headings headings;
    private final Set<String> ignoredSheets = new LinkedHashSet<>();

    Workbook(Path file, Headings headings) {
        this.file = file;
        this.headings = headings;
    }

    /** By its content, because a browser on Windows sends a CSV file under Excel's media type too. */
    static boolean isOne(Path file) throws IOException {
        return Set.of(FileMagic.OOXML, FileMagic.OLE2).contains(FileMagic.valueOf(file.toFile()));
    }

    @Override
    public void forEachEntry(Consumer<Entry> action) throws IOException {
        Rows rows = new Rows(action);
        try {
            if (FileMagic.valueOf(file.toFile()) == FileMagic.OOXML) {
                XlsxReader.read(file, rows);
            } else {
                XlsReader.read(file, rows);
            }
        } catch (Exception e) {
            // POI throws every kind of exception on a damaged file.
            if (rows.failure != null || e instanceof ApiException) {
                throw requireNonNullElse(rows.failure, (RuntimeException) e);
            }
            failures.warn(e, "A workbook could not be read");
            throw new ApiException(ErrorCode.IMPORT_NOT_WORKBOOK);
        }
        rows.endRow();
        if (!rows.table.hasHeader()) {
            throw rows.table.lackOfHeader();
        }
    }

    @Override
    public List<ApiException> warnings() {
        return ignoredSheets.stream()
                .map(sheet -> new ApiException(ErrorCode.IMPORT_SHEET_IGNORED, sheet))
                .toList();
    }

    private final class Rows implements Sheets {

        private final Table table = new Table(headings);
        private final Consumer<Entry> action;
        private List<String> cells = new ArrayList<>();
        private int row;
        private @Nullable String ignoredSheet;

        /** What the action threw, which is no fault of the file's. */
        private @Nullable RuntimeException failure;

        Rows(Consumer<Entry> action) {
            this.action = action;
        }

        @Override
        public void begin(String name) {
            endRow();
            ignoredSheet = table.hasHeader() ? name : null;
        }

        @Override
        public void cell(int cellRow, int column, String text) {
            if (ignoredSheet != null) {
                ignoredSheets.add(ignoredSheet);
                return;
            }
            if (cellRow != row) {
                endRow();
                row = cellRow;
            }
            if (column >= cells.size() && column <= SpreadsheetVersion.EXCEL2007.getLastColumnIndex()) {
                cells.addAll(Collections.nCopies(column - cells.size(), ""));
                cells.add(text.strip());
            }
        }

        void endRow() {
            try {
                table.accept(row + 1L, cells).ifPresent(action);
            } catch (RuntimeException e) {
                failure = e;
                throw e;
            }
            cells = new ArrayList<>();
        }
    }
}
