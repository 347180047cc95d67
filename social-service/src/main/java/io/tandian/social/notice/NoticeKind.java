package io.tandian.social.notice;

import com.fasterxml.jackson.annotation.JsonProperty;
import io.tandian.common.api.ApiException;
import io.tandian.common.api.ErrorCode;
import java.util.Arrays;

public enum NoticeKind {
    @JsonProperty("like")
    LIKE,
    @JsonProperty("comment")
    COMMENT,
    @JsonProperty("reply")
    REPLY,
    @JsonProperty("follow")
    FOLLOW,
    @JsonProperty("moderation")
    MODERATION;

    /** Whether several acts share one notice. */
    public boolean isShared() {
        return this == LIKE || this == FOLLOW;
    }

    public static NoticeKind parse(String text) {
        return Arrays.stream(values())
                .filter(kind -> kind.name().equalsIgnoreCase(text.strip()))
                .findFirst()
                .orElseThrow(() -> new ApiException(
                        ErrorCode.FIELD_WRONG_TYPE, "kind", "like | comment | reply | follow | moderation"));
    }
}
