package io.tandian.common.api;

import static java.util.stream.Collectors.joining;

import cn.hutool.core.util.StrUtil;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.ResourceBundle;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A refusal that the client is told about, in its own language. It is an answer and not a fault, so it has no trace. */
public class ApiException extends RuntimeException {

    /** The response header that names the field which a refusal is about, so that a form can show it in place. */
    public static final String FIELD_HEADER = "X-Error-Field";

    private static final Pattern ONE_NAME = Pattern.compile("[\\w-]+");
    private static final ResourceBundle CHINESE = ResourceBundle.getBundle("errors", Locale.CHINESE);
    private static final ResourceBundle ENGLISH = ResourceBundle.getBundle("errors", Locale.ENGLISH);

    private static final ResourceBundle CHINESE_TERMS = ResourceBundle.getBundle("terms", Locale.CHINESE);

    /** The first argument of these is a field's name. */
    private static final Set<ErrorCode> ABOUT_A_FIELD = EnumSet.of(
            ErrorCode.FIELD_MISSING,
            ErrorCode.FIELD_WRONG_TYPE,
            ErrorCode.FIELD_OUT_OF_RANGE,
            ErrorCode.FIELD_SET_AND_CLEARED,
            ErrorCode.TEXT_TOO_LONG,
            ErrorCode.TEXT_MALFORMED,
            ErrorCode.CONTENT_REFUSED,
            ErrorCode.WORD_EMPTY,
            ErrorCode.TIME_PAST,
            ErrorCode.IMAGE_PATH_INVALID,
            ErrorCode.IMAGE_NOT_KEPT,
            ErrorCode.RANGE_REVERSED,
            ErrorCode.COORDINATE_NOT_FINITE,
            ErrorCode.COORDINATES_SWAPPED,
            ErrorCode.LONGITUDE_OUT_OF_RANGE,
            ErrorCode.LATITUDE_OUT_OF_RANGE);

    private final ErrorCode code;
    private final transient Object[] arguments;

    public ApiException(ErrorCode code, Object... arguments) {
        super(ENGLISH.getString(code.name()).formatted(arguments), null, false, false);
        this.code = code;
        this.arguments = arguments;
    }

    public ErrorCode code() {
        return code;
    }

    /** The one field of the request that this refusal is about, if there is one. */
    public Optional<String> field() {
        String field = ABOUT_A_FIELD.contains(code)
                ? String.valueOf(arguments[0])
                : switch (code) {
                    case NAME_RESERVED -> "nickName";
                    case PHONE_INVALID, PHONE_UNCHANGED, PHONE_TAKEN -> "phone";
                    case OLD_CODE_INVALID -> "oldCode";
                    case CODE_WRONG, CODE_EXPIRED -> "code";
                    case RANGE_TOO_LONG -> "from";
                    case PARENT_NOT_FOUND -> "parentId";
                    case TOO_MANY_IMAGES -> "images";
                    case CURSOR_INVALID -> "cursor";
                    case IMAGE_WIDTH_INVALID -> "w";
                    case IMAGE_DAMAGED, IMAGE_TOO_LARGE, IMAGE_TOO_COSTLY, IMAGE_FORMAT_UNSUPPORTED -> "file";
                    case SHOP_TYPE_UNKNOWN -> "typeId";
                    case SHOP_TYPE_NAME_TAKEN -> "name";
                    case RATING_WITHOUT_SHOP -> "rating";
                    case TOO_MANY_SEARCH_WORDS -> "q";
                    case IMPORT_COLUMNS_INVALID, IMPORT_HEADING_MISSING -> "columns";
                    default -> "";
                };
        return Optional.of(field).filter(ONE_NAME.asMatchPredicate());
    }

    /** Headers that belong to this refusal. */
    public Map<String, String> headers() {
        if (code.status() == 503) {
            return Map.of("Retry-After", "1");
        }

        return field().map(field -> Map.of(FIELD_HEADER, field)).orElse(Map.of());
    }

    public Result<Void> toResult(@Nullable String acceptLanguage) {
        return new Result<>(false, null, code, message(acceptLanguage), field().orElse(null));
    }

    /** In English if that is the client's first choice, otherwise in Chinese. */
    public String message(@Nullable String acceptLanguage) {
        boolean english = acceptLanguage != null && acceptLanguage.regionMatches(true, 0, "en", 0, 2);
        Object[] shown = Arrays.stream(arguments)
                .map(argument -> {
                    if (argument instanceof ApiException cause) {
                        return cause.message(acceptLanguage);
                    }
                    return !english && ABOUT_A_FIELD.contains(code) && argument instanceof String term
                            ? inChinese(term)
                            : argument;
                })
                .toArray();
        return (english ? ENGLISH : CHINESE).getString(code.name()).formatted(shown);
    }

    /** Translates the name of a field or a type, a choice of such names, or an entry as in {@code hold[2]}. Values that must be sent as they are stay. */
    private static String inChinese(String term) {
        int entry = term.indexOf('[');
        if (entry > 0) {
            return inChinese(term.substring(0, entry)) + term.substring(entry);
        }
        List<String> names = StrUtil.split(term, " | ");
        return names.stream().allMatch(CHINESE_TERMS::containsKey)
                ? names.stream().map(CHINESE_TERMS::getString).collect(joining("、"))
                : term;
    }
}
