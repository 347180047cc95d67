package io.tandian.common.api;

import java.time.LocalDate;
import java.time.YearMonth;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.time.format.ResolverStyle;
import java.util.Locale;

/** Reads a date as people type it: 2026-12-05, 2026/12/5, 2026.12.5 or 20261205. The year is always first. */
public final class TypedDate {

    private static final DateTimeFormatter FORMS = DateTimeFormatter.ofPattern(
                    "[uuuu-M-d][uuuu/M/d][uuuu.M.d][uuuuMMdd]", Locale.ROOT)
            .withResolverStyle(ResolverStyle.STRICT);

    private static final DateTimeFormatter MONTH_FORMS =
            DateTimeFormatter.ofPattern("[uuuu-M][uuuu/M][uuuu.M][uuuuMM]", Locale.ROOT);

    private TypedDate() {}

    public static YearMonth parseMonth(String field, String typed) {
        try {
            return YearMonth.parse(typed.strip(), MONTH_FORMS);
        } catch (DateTimeParseException e) {
            throw new ApiException(ErrorCode.FIELD_WRONG_TYPE, field, "yyyy-MM");
        }
    }

    public static LocalDate parse(String field, String typed, LocalDate earliest, LocalDate latest) {
        LocalDate date;
        try {
            date = LocalDate.parse(typed.strip(), FORMS);
        } catch (DateTimeParseException e) {
            throw new ApiException(ErrorCode.FIELD_WRONG_TYPE, field, "yyyy-MM-dd");
        }
        if (date.isBefore(earliest) || date.isAfter(latest)) {
            throw new ApiException(ErrorCode.FIELD_OUT_OF_RANGE, field, earliest, latest);
        }
        return date;
    }
}
