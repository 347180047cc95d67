package io.tandian.social.profile;

import static java.util.stream.Collectors.joining;

import io.tandian.common.api.ApiException;
import io.tandian.common.api.ErrorCode;
import java.util.Arrays;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The fields that {@code clear} may name. A user always has a nickname. */
enum ClearableField {
    ICON,
    CITY,
    INTRODUCE,
    GENDER,
    BIRTHDAY;

    static ClearableField parse(@Nullable String name) {
        return Arrays.stream(values())
                .filter(field -> field.apiName().equals(name))
                .findFirst()
                .orElseThrow(() -> new ApiException(
                        ErrorCode.FIELD_WRONG_TYPE,
                        "clear",
                        Arrays.stream(values()).map(ClearableField::apiName).collect(joining(" | "))));
    }

    String apiName() {
        return name().toLowerCase(Locale.ROOT);
    }
}
