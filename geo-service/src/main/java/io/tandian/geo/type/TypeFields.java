package io.tandian.geo.type;

import static java.util.Objects.requireNonNullElse;

import io.swagger.v3.oas.annotations.media.Schema;
import io.tandian.common.api.ApiException;
import io.tandian.common.api.ErrorCode;
import io.tandian.common.api.OneLine;
import io.tandian.common.api.Require;
import org.jspecify.annotations.Nullable;

/** What a request says about a type. A field that is absent stays as it is. */
record TypeFields(
        @Schema(description = "Which type to change; ignored on creation") @Nullable
        Long id,

        @Schema(maxLength = MAX_NAME) @Nullable String name,

        @Schema(description = "A path under /imgs, such as /types/shop.png", maxLength = MAX_ICON) @Nullable
        String icon,

        @Schema(description = "Lower comes first. A new type is last by default") @Nullable
        Integer sort) {

    private static final int MAX_NAME = 64;
    private static final int MAX_ICON = 255;

    TypeFields {
        if (name != null) {
            Require.text("name", name, MAX_NAME);
            name = OneLine.of(name).strip();
        }
        Require.optionalText("icon", icon, MAX_ICON);
        requireFits("name", name, MAX_NAME);
        requireFits("icon", icon, MAX_ICON);
        Require.between("sort", requireNonNullElse(sort, 0), 0, 1_000_000);
    }

    /** These columns count code points, of which one character can have several. */
    private static void requireFits(String field, @Nullable String text, int max) {
        if (text != null && text.codePointCount(0, text.length()) > max) {
            throw new ApiException(ErrorCode.TEXT_TOO_LONG, field, max);
        }
    }
}
