package io.tandian.common.api;

import java.util.Locale;
import java.util.Map;
import java.util.ResourceBundle;
import org.jspecify.annotations.Nullable;

/** A refusal that the client is told about, in its own language. It is an answer and not a fault, so it has no trace. */
public class ApiException extends RuntimeException {

    private static final ResourceBundle CHINESE = ResourceBundle.getBundle("errors", Locale.CHINESE);
    private static final ResourceBundle ENGLISH = ResourceBundle.getBundle("errors", Locale.ENGLISH);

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

    /** Headers that belong to this refusal. */
    public Map<String, String> headers() {
        return Map.of();
    }

    public Result<Void> toResult(@Nullable String acceptLanguage) {
        return new Result<>(false, null, code, message(acceptLanguage));
    }

    /** In English if that is the client's first choice, otherwise in Chinese. */
    public String message(@Nullable String acceptLanguage) {
        boolean english = acceptLanguage != null && acceptLanguage.regionMatches(true, 0, "en", 0, 2);
        return (english ? ENGLISH : CHINESE).getString(code.name()).formatted(arguments);
    }
}
