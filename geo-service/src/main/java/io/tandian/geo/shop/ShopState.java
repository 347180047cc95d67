package io.tandian.geo.shop;

import com.fasterxml.jackson.annotation.JsonProperty;
import io.tandian.common.api.ApiException;
import io.tandian.common.api.ErrorCode;
import java.util.Arrays;

/** A closed shop keeps its page and its posts, and is found by words but not by place. */
public enum ShopState {
    @JsonProperty("open")
    OPEN,
    @JsonProperty("closed")
    CLOSED;

    public static ShopState parse(String name) {
        return Arrays.stream(values())
                .filter(state -> state.name().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> new ApiException(ErrorCode.FIELD_WRONG_TYPE, "state", "open | closed"));
    }
}
