package io.tandian.geo.importing;

import java.util.Locale;
import org.apache.poi.ss.usermodel.DataFormatter;
import org.apache.poi.ss.usermodel.DateUtil;
import org.apache.poi.ss.util.NumberToTextConverter;

/** Gives a cell's number with all its digits, since a format such as 0.00 would move a shop. A date or a time reads as it shows. */
final class UnroundedFormatter extends DataFormatter {

    UnroundedFormatter() {
        super(Locale.ROOT);
    }

    @Override
    public String formatRawCellContents(double value, int formatIndex, String format, boolean from1904) {
        return DateUtil.isADateFormat(formatIndex, format)
                ? super.formatRawCellContents(value, formatIndex, format, from1904)
                : Cells.ungrouped(NumberToTextConverter.toText(value));
    }
}
