package io.tandian.geo.importing;

import io.tandian.common.api.ApiException;
import io.tandian.common.api.ErrorCode;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Collections;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import javax.xml.parsers.ParserConfigurationException;
import org.apache.commons.io.IOUtils;
import org.apache.poi.openxml4j.exceptions.OpenXML4JException;
import org.apache.poi.openxml4j.opc.OPCPackage;
import org.apache.poi.openxml4j.opc.PackageAccess;
import org.apache.poi.openxml4j.util.ZipSecureFile;
import org.apache.poi.ss.util.CellReference;
import org.apache.poi.util.XMLHelper;
import org.apache.poi.xssf.eventusermodel.ReadOnlySharedStringsTable;
import org.apache.poi.xssf.eventusermodel.XSSFReader;
import org.apache.poi.xssf.eventusermodel.XSSFSheetXMLHandler;
import org.apache.poi.xssf.model.StylesTable;
import org.apache.poi.xssf.usermodel.XSSFComment;
import org.jspecify.annotations.Nullable;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.XMLFilterImpl;

/** Streams the sheets of an .xlsx file. */
final class XlsxReader implements XSSFSheetXMLHandler.SheetContentsHandler {

    private static final int MAX_UNPACKED_MEGABYTES = 500;

    /** For all XML but the sheets, such as the texts that they share. That is held in memory. */
    private static final int MAX_HELD_MEGABYTES = 50;

    /** Styles are held as a tree, which takes about this many times their size. */
    private static final int STYLES_WEIGHT = 10;

    private static final String FAILED_FORMULA = "ERROR:#";

    static {
        // The limits above take its place. It would refuse a sheet whose rows are much alike.
        ZipSecureFile.setMinInflateRatio(0);
    }

    private final Workbook.Sheets sheets;
    private int row;
    private int column;

    private XlsxReader(Workbook.Sheets sheets) {
        this.sheets = sheets;
    }

    static void read(Path file, Workbook.Sheets sheets)
            throws IOException, OpenXML4JException, SAXException, ParserConfigurationException {
        requireSmallEnough(file);
        try (OPCPackage parts = OPCPackage.open(file.toFile(), PackageAccess.READ)) {
            XSSFReader workbook = new XSSFReader(parts);
            StylesTable styles = workbook.getStylesTable();
            var texts = new ReadOnlySharedStringsTable(parts, /* includePhoneticRuns= */ false);
            for (XSSFReader.SheetIterator all = workbook.getSheetIterator(); all.hasNext(); ) {
                try (InputStream sheet = all.next()) {
                    sheets.begin(all.getSheetName());
                    XlsxReader cells = new XlsxReader(sheets);
                    XMLFilterImpl xml = cells.new ShortRows();
                    xml.setParent(XMLHelper.newXMLReader());
                    xml.setContentHandler(new XSSFSheetXMLHandler(
                            styles, texts, cells, new UnroundedFormatter(), /* formulasNotResults= */ false));
                    xml.parse(new InputSource(sheet));
                }
            }
        }
    }

    @Override
    public void startRow(int number) {
        row = number;
        column = -1;
    }

    @Override
    public void endRow(int number) {}

    /** A cell need not name its place, and then follows the one before. */
    @Override
    public void cell(@Nullable String place, @Nullable String text, @Nullable XSSFComment comment) {
        column = place == null ? column + 1 : new CellReference(place).getCol();
        sheets.cell(row, column, text == null || text.startsWith(FAILED_FORMULA) ? "" : text);
    }

    /** It counts the bytes, because the sizes that a ZIP states can be false. */
    private static void requireSmallEnough(Path file) throws IOException {
        long left = (long) MAX_UNPACKED_MEGABYTES << 20;
        long leftToHold = (long) MAX_HELD_MEGABYTES << 20;
        try (ZipFile zip = new ZipFile(file.toFile())) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                try (InputStream content = zip.getInputStream(entry)) {
                    long size = IOUtils.skip(content, left + 1);
                    left -= size;
                    leftToHold -= size * weightInMemoryOf(entry.getName());
                }
                if (left < 0 || leftToHold < 0) {
                    throw new ApiException(
                            ErrorCode.IMPORT_WORKBOOK_TOO_LARGE, MAX_UNPACKED_MEGABYTES, MAX_HELD_MEGABYTES);
                }
            }
        }
    }

    private static int weightInMemoryOf(String part) {
        return part.matches("xl/(worksheets|media)/[^/]+") ? 0 : part.endsWith("styles.xml") ? STYLES_WEIGHT : 1;
    }

    /** POI gathers a cell's text in memory, however long it is. */
    private final class ShortRows extends XMLFilterImpl {

        private long characters;

        @Override
        public void endElement(String namespace, String name, String qualifiedName) throws SAXException {
            characters = name.equals("row") ? 0 : characters;
            super.endElement(namespace, name, qualifiedName);
        }

        @Override
        public void characters(char[] text, int start, int length) throws SAXException {
            characters += length;
            if (characters > RowReader.MAX_ROW_CHARACTERS) {
                throw new ApiException(ErrorCode.IMPORT_ROW_TOO_LONG, row + 1, RowReader.MAX_ROW_CHARACTERS);
            }
            super.characters(text, start, length);
        }
    }
}
