package io.tandian.geo.search;

import io.tandian.common.api.ApiException;
import io.tandian.common.api.ErrorCode;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.springframework.util.StringUtils;

/** Ties always go to the lower id. */
enum ShopOrder {
    DISTANCE,
    SCORE,
    COMMENTS,
    RATING;

    static ShopOrder parse(@Nullable String sortBy) {
        if (!StringUtils.hasText(sortBy)) {
            return DISTANCE;
        }
        return Arrays.stream(values())
                .filter(order -> order.name().equalsIgnoreCase(sortBy))
                .findFirst()
                .orElseThrow(() ->
                        new ApiException(ErrorCode.FIELD_WRONG_TYPE, "sortBy", "distance | score | comments | rating"));
    }
}
