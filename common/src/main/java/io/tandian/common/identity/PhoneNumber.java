package io.tandian.common.identity;

import static java.util.Objects.requireNonNull;

import cn.hutool.core.util.DesensitizedUtil;
import io.tandian.common.api.ApiException;
import io.tandian.common.api.ErrorCode;
import io.tandian.common.api.Require;
import java.text.Normalizer;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A mainland mobile number, as its 11 digits. It prints masked, so that it cannot reach a log whole. */
public record PhoneNumber(String digits) {

    private static final Pattern SEPARATORS = Pattern.compile("[\\p{IsWhite_Space}\\p{Pd}\\p{Cf}()]");

    /** The plus is optional because a query string turns it into a space. */
    private static final Pattern MOBILE = Pattern.compile("(?:(?:\\+|00)?86)?(1[3-9]\\d{9})");

    /** Reads a number as people type it: with spaces, dashes, +86 or full-width digits. */
    public static PhoneNumber parse(@Nullable String typed) {
        Require.text("phone", typed, 32);
        return tryParse(requireNonNull(typed)).orElseThrow(() -> new ApiException(ErrorCode.PHONE_INVALID));
    }

    /** The same for text that need not be a number. */
    public static Optional<PhoneNumber> tryParse(String typed) {
        String plain = Normalizer.normalize(typed, Normalizer.Form.NFKC);
        Matcher mobile = MOBILE.matcher(SEPARATORS.matcher(plain).replaceAll(""));
        return mobile.matches() ? Optional.of(new PhoneNumber(mobile.group(1))) : Optional.empty();
    }

    /** For a key or a row that must match the number without holding it. Trying every number would undo it. */
    public String hash() {
        return Sha256.hex(digits);
    }

    @Override
    public String toString() {
        return DesensitizedUtil.mobilePhone(digits);
    }
}
