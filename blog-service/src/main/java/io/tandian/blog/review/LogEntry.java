package io.tandian.blog.review;

import io.swagger.v3.oas.annotations.media.Schema;
import io.tandian.common.moderation.ModeratorActed;
import java.time.LocalDateTime;
import org.jspecify.annotations.Nullable;

public record LogEntry(
        long id,
        LocalDateTime time,

        @Schema(description = "0 for the operator's checker")
        long moderatorId,

        ModeratorActed.Action action,

        @Schema(description = "A target, an image's path, or words")
        String target,

        @Nullable String reason) {}
