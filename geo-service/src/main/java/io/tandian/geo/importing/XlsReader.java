package io.tandian.geo.importing;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import org.apache.poi.hssf.eventusermodel.FormatTrackingHSSFListener;
import org.apache.poi.hssf.eventusermodel.HSSFEventFactory;
import org.apache.poi.hssf.eventusermodel.HSSFListener;
import org.apache.poi.hssf.eventusermodel.HSSFRequest;
import org.apache.poi.hssf.record.BOFRecord;
import org.apache.poi.hssf.record.BoundSheetRecord;
import org.apache.poi.hssf.record.CellValueRecordInterface;
import org.apache.poi.hssf.record.FormulaRecord;
import org.apache.poi.hssf.record.LabelRecord;
import org.apache.poi.hssf.record.LabelSSTRecord;
import org.apache.poi.hssf.record.NumberRecord;
import org.apache.poi.hssf.record.SSTRecord;
import org.apache.poi.hssf.record.StringRecord;
import org.apache.poi.poifs.filesystem.POIFSFileSystem;
import org.apache.poi.ss.usermodel.CellType;

/** Streams the sheets of an .xls file, which is not compressed. */
final class XlsReader implements HSSFListener {

    private final FormatTrackingHSSFListener formats = new FormatTrackingHSSFListener(this);
    private final UnroundedFormatter formatter = new UnroundedFormatter();
    private final Deque<String> sheetNames = new ArrayDeque<>();
    private final Workbook.Sheets sheets;
    private SSTRecord texts = new SSTRecord();

    /** A formula's text comes in the record after it. */
    private FormulaRecord lastFormula = new FormulaRecord();

    private XlsReader(Workbook.Sheets sheets) {
        this.sheets = sheets;
    }

    static void read(Path file, Workbook.Sheets sheets) throws IOException {
        HSSFRequest request = new HSSFRequest();
        request.addListenerForAllRecords(new XlsReader(sheets).formats);
        try (POIFSFileSystem streams = new POIFSFileSystem(file.toFile(), /* readOnly= */ true)) {
            new HSSFEventFactory().processWorkbookEvents(request, streams);
        }
    }

    @Override
    public void processRecord(org.apache.poi.hssf.record.Record record) {
        if (record instanceof BoundSheetRecord sheet) {
            sheetNames.add(sheet.getSheetname());
        } else if (record instanceof BOFRecord start && start.getType() == BOFRecord.TYPE_WORKSHEET) {
            sheets.begin(sheetNames.remove());
        } else if (record instanceof SSTRecord shared) {
            texts = shared;
        } else if (record instanceof LabelSSTRecord cell) {
            report(cell, texts.getString(cell.getSSTIndex()).getString());
        } else if (record instanceof LabelRecord cell) {
            report(cell, cell.getValue());
        } else if (record instanceof NumberRecord cell) {
            report(cell, cell.getValue());
        } else if (record instanceof FormulaRecord cell) {
            lastFormula = cell;
            if (cell.getCachedResultTypeEnum() == CellType.NUMERIC) {
                report(cell, cell.getValue());
            }
        } else if (record instanceof StringRecord result) {
            report(lastFormula, result.getString());
        }
    }

    private void report(CellValueRecordInterface cell, double number) {
        report(
                cell,
                formatter.formatRawCellContents(number, formats.getFormatIndex(cell), formats.getFormatString(cell)));
    }

    private void report(CellValueRecordInterface cell, String text) {
        sheets.cell(cell.getRow(), cell.getColumn(), text);
    }
}
