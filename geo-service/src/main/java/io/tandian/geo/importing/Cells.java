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

/** One row's cells, read as people and spreadsheets write them. An empty cell is absent. No character is ever passed over. */
record Cells(Map<Column, String> cells) {

    static final String DECIMAL = "(?:\\d{1,20}(?:[.,]\\d{0,30})?|[.,]\\d{1,30})(?:e[-+]?\\d{1,2})?";

    private static final Set<String> NO_NUMBER =
            Set.of("", "-", "--", "—", "/", "n/a", "#n/a", "na", "nan", "null", "none", "无", "暂无");
    private static final Pattern SIGNED = Pattern.compile("[-+]?" + DECIMAL);
    private static final Pattern MONEY = Pattern.compile("^[¥$] ?| ?([¥$]|元( ?/ ?人)?)$");
    private static final Pattern STARS = Pattern.compile(" ?[分星]$");

    /** Nobody writes a count or a price with exactly three decimals, so these separators group thousands. */
    private static final Pattern GROUPED =
            Pattern.compile("([1-9]\\d{0,2}([.,'’ ])\\d{3}(?:\\2\\d{3}){0,5})((?!\\2)[.,]\\d+)?");

    private static final int MAX_STARS = 5;

    /** For a number that a file holds as a number. Its point is a decimal point, though in text 45.125 would be thousands. */
    static String ungrouped(String number) {
        return number.matches("\\d+\\.\\d{3}") ? number + "0" : number;
    }

    boolean has(Column column) {
        return cells.containsKey(column);
    }

    @Nullable
    String text(Column column) {
        return StrUtil.trimToNull(cells.get(column));
    }

    /** In ordinary width and lower case. It is null if the cell says that there is no number. */
    @Nullable
    String numeric(Column column) {
        String plain = Normalizer.normalize(ExportText.unguarded(cells.getOrDefault(column, "")), Normalizer.Form.NFKC)
                .strip()
                .replace('−', '-')
                .toLowerCase(Locale.ROOT);
        return NO_NUMBER.contains(plain) ? null : plain;
    }

    @Nullable
    Integer count(Column column, String field) {
        String text = numeric(column);
        return text == null ? null : whole(text, field);
    }

    @Nullable
    Integer price() {
        String text = withoutUnit(Column.AVG_PRICE, MONEY);
        return text == null ? null : whole(text, "avgPrice");
    }

    /** Up to 5 it is stars. A whole number from 11 is ten times the stars already. Between them it could be either. */
    @Nullable
    Integer score() {
        String text = withoutUnit(Column.SCORE, STARS);
        if (text == null) {
            return null;
        }
        double number = decimal(text, "score");
        if (number < 0 || (number > MAX_STARS && (number <= 10 || number % 1 != 0))) {
            throw new ApiException(ErrorCode.FIELD_WRONG_TYPE, "score", "0.0–5.0 | 11–50");
        }
        return number <= MAX_STARS ? (int) Math.round(number * 10) : (int) number;
    }

    /** With a decimal point or a decimal comma. */
    static double decimal(String text, String field) {
        if (!SIGNED.matcher(text).matches()) {
            throw new ApiException(ErrorCode.FIELD_WRONG_TYPE, field, "number");
        }
        return Double.parseDouble(text.replace(',', '.'));
    }

    private @Nullable String withoutUnit(Column column, Pattern unit) {
        String text = numeric(column);
        String bare = text == null ? "" : unit.matcher(text).replaceAll("");
        return NO_NUMBER.contains(bare) ? null : bare;
    }

    /** Rounded, and perhaps with its thousands grouped. */
    private static int whole(String text, String field) {
        Matcher grouped = GROUPED.matcher(text);
        String digits = grouped.matches()
                ? grouped.group(1).replace(grouped.group(2), "") + requireNonNullElse(grouped.group(3), "")
                : text;
        long number = Math.round(decimal(digits, field));
        Require.between(field, number, 0, Integer.MAX_VALUE);
        return (int) number;
    }
}
