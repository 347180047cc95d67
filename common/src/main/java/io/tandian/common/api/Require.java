package io.tandian.common.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Checks on a client's input. Each refusal names the field and the limit. */
public final class Require {

    /** The largest integer that JavaScript and a sorted-set score hold exactly. */
    public static final long MAX_SAFE_INTEGER = (1L << 53) - 1;

    /** The longest emoji has ten code points; the bound keeps piles of combining marks from passing as one character. */
    private static final int MAX_CODE_POINTS_PER_CHARACTER = 10;

    private static final Pattern CHARACTER = Pattern.compile("\\X");

    /** With the letters and marks that draw nothing: Hangul's fillers, the empty Braille cell, and variation selectors. */
    private static final Pattern BLANK =
            Pattern.compile("[\\p{IsWhite_Space}\\p{Cc}\\p{Cf}\\u034F\\u115F\\u1160\\u17B4\\u17B5\\u180B-\\u180F"
                    + "\\u2065\\u2800\\u3164\\uFE00-\\uFE0F\\uFFA0\\uFFF0-\\uFFF8\\x{1D159}\\x{E0000}-\\x{E0FFF}]*");

    private Require() {}

    public static <T> T present(String field, @Nullable T value) {
        if (value == null) {
            throw new ApiException(ErrorCode.FIELD_MISSING, field);
        }
        return value;
    }

    /** Text that is not blank and has at most {@code max} characters, as a reader counts them. */
    public static void text(String field, @Nullable String value, int max) {
        if (value == null || isBlank(value)) {
            throw new ApiException(ErrorCode.FIELD_MISSING, field);
        }
        optionalText(field, value, max);
    }

    public static void optionalText(String field, @Nullable String value, int max) {
        if (value == null) {
            return;
        }
        if (!UTF_8.newEncoder().canEncode(value)) {
            throw new ApiException(ErrorCode.TEXT_MALFORMED, field);
        }
        if (value.codePointCount(0, value.length()) > max * MAX_CODE_POINTS_PER_CHARACTER
                || (value.length() > max && CHARACTER.matcher(value).results().count() > max)) {
            throw new ApiException(ErrorCode.TEXT_TOO_LONG, field, max);
        }
    }

    public static void between(String field, long value, long min, long max) {
        if (value < min || value > max) {
            throw new ApiException(ErrorCode.FIELD_OUT_OF_RANGE, field, min, max);
        }
    }

    /** A reference that a client may leave out or send as 0. */
    public static @Nullable Long optionalId(String field, @Nullable Long id) {
        if (id == null || id == 0) {
            return null;
        }
        between(field, id, 1, MAX_SAFE_INTEGER);
        return id;
    }

    static boolean isBlank(String text) {
        return BLANK.matcher(text).matches();
    }
}
