package io.tandian.common.api;

import static java.util.Objects.requireNonNullElse;

import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.DateTimeParseException;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQueries;
import java.util.Locale;

/** Reads a date as people type it: 2026-12-05, 2026/12/5, 2026.12.5 or 20261205. The year is always first. */
public final class TypedDate {

    private static final DateTimeFormatter FORMS = DateTimeFormatter.ofPattern(
                    "[uuuu-M-d][uuuu/M/d][uuuu.M.d][uuuuMMdd]", Locale.ROOT)
            .withResolverStyle(ResolverStyle.STRICT);

    private static final DateTimeFormatter MONTH_FORMS =
            DateTimeFormatter.ofPattern("[uuuu-M][uuuu/M][uuuu.M][uuuuMM]", Locale.ROOT);

    private static final DateTimeFormatter TIME_FORMS = new DateTimeFormatterBuilder()
            .appendPattern("H:mm[:ss]")
            .appendFraction(ChronoField.NANO_OF_SECOND, 0, 9, true)
            .appendPattern("[XXX]")
            .toFormatter(Locale.ROOT);

    private TypedDate() {}

    public static YearMonth parseMonth(String field, String typed) {
        try {
            return YearMonth.parse(typed.strip(), MONTH_FORMS);
        } catch (DateTimeParseException e) {
            throw new ApiException(ErrorCode.FIELD_WRONG_TYPE, field, "yyyy-MM");
        }
    }

    /** A date, which means its start, or a date with a time after a T or a space, and perhaps an offset. */
    public static Instant parseTime(String field, String typed, ZoneId zone) {
        String[] parts = typed.strip().split("[T ]+", 2);
        try {
            LocalDate date = LocalDate.parse(parts[0], FORMS);
            TemporalAccessor time = TIME_FORMS.parse(parts.length == 1 ? "0:00" : parts[1]);
            return date.atTime(LocalTime.from(time))
                    .atZone(requireNonNullElse(time.query(TemporalQueries.zone()), zone))
                    .toInstant();
        } catch (DateTimeParseException e) {
            throw new ApiException(ErrorCode.FIELD_WRONG_TYPE, field, "yyyy-MM-ddTHH:mm:ss");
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
