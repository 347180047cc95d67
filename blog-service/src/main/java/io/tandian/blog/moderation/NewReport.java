package io.tandian.blog.moderation;

import io.swagger.v3.oas.annotations.media.Schema;
import io.tandian.common.api.ApiException;
import io.tandian.common.api.ErrorCode;
import io.tandian.common.api.Require;
import io.tandian.common.moderation.Target;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

record NewReport(
        @Schema(description = "blog:{id}, comment:{id} or user:{id}")
        String target,

        @Schema(allowableValues = {"spam", "abuse", "illegal", "false", "other"})
        String reason,

        @Schema(maxLength = MAX_TEXT) @Nullable String text) {

    private static final int MAX_TEXT = 500;
    private static final List<String> REASONS = List.of("spam", "abuse", "illegal", "false", "other");

    NewReport {
        target = Target.parse(target).text();
        reason = Require.present("reason", reason).strip().toLowerCase(Locale.ROOT);
        if (!REASONS.contains(reason)) {
            throw new ApiException(ErrorCode.FIELD_WRONG_TYPE, "reason", String.join(" | ", REASONS));
        }
        Require.optionalText("text", text, MAX_TEXT);
    }
}
