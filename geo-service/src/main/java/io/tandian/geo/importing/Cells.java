package io.tandian.geo.importing;

import static java.util.Objects.requireNonNullElse;

import cn.hutool.core.util.StrUtil;
import io.tandian.common.api.ApiException;
import io.tandian.common.api.ErrorCode;
import io.tandian.common.api.Require;
import java.text.Normalizer;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One row's cells, read as people and spreadsheets write them. An empty cell is absent. */
record Cells(Map<Column, String> cells) {

    private static final Set<String> NO_NUMBER =
            Set.of("", "-", "--", "—", "/", "n/a", "#n/a", "na", "nan", "null", "none", "无", "暂无");
    private static final Pattern UNITS = Pattern.compile("[\\s'’¥$°]|元(/人)?$|[分星]$");
    private static final Pattern DECIMAL =
            Pattern.compile("[-+]?(\\d{1,20}([.,]\\d{0,30})?|[.,]\\d{1,30})(e[-+]?\\d{1,2})?");

    /** Nobody writes a count or a price with exactly three decimals, so these separators group thousands. */
    private static final Pattern GROUPED =
            Pattern.compile("([1-9]\\d{0,2}([.,])\\d{3}(?:\\2\\d{3})*)((?!\\2)[.,]\\d+)?");

    private static final int MAX_STARS = 5;

    @Nullable
    String text(Column column) {
        return StrUtil.trimToNull(cells.get(column));
    }

    /** With a decimal point or a decimal comma. */
    @Nullable
    Double decimal(Column column, String field) {
        String digits = digits(column);
        return NO_NUMBER.contains(digits) ? null : parse(digits, field);
    }

    /** Rounded, and perhaps with its thousands grouped. */
    @Nullable
    Integer whole(Column column, String field) {
        String digits = digits(column);
        if (NO_NUMBER.contains(digits)) {
            return null;
        }
        Matcher grouped = GROUPED.matcher(digits);
        if (grouped.matches()) {
            digits = grouped.group(1).replace(grouped.group(2), "") + requireNonNullElse(grouped.group(3), "");
        }
        long number = Math.round(parse(digits, field));
        Require.between(field, number, 0, Integer.MAX_VALUE);
        return (int) number;
    }

    /** Up to 5 it is stars. A whole number from 11 is ten times the stars already. Between them it could be either. */
    @Nullable
    Integer score() {
        Double number = decimal(Column.SCORE, "score");
        if (number == null) {
            return null;
        }
        if (number <= MAX_STARS) {
            return (int) Math.round(number * 10);
        }
        if (number <= 10 || number % 1 != 0) {
            throw new ApiException(ErrorCode.FIELD_WRONG_TYPE, "score", "0.0–5.0 | 11–50");
        }
        return number.intValue();
    }

    private String digits(Column column) {
        String plain = Normalizer.normalize(cells.getOrDefault(column, ""), Normalizer.Form.NFKC);
        return UNITS.matcher(plain).replaceAll("").replace('−', '-').toLowerCase(Locale.ROOT);
    }

    private static double parse(String digits, String field) {
        if (!DECIMAL.matcher(digits).matches()) {
            throw new ApiException(ErrorCode.FIELD_WRONG_TYPE, field, "number");
        }
        return Double.parseDouble(digits.replace(',', '.'));
    }
}
