package io.tandian.blog.moderation;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.swagger.v3.oas.annotations.media.Schema;
import io.tandian.common.api.ApiTime;
import io.tandian.common.moderation.Content;
import io.tandian.common.moderation.Version;
import java.time.Clock;
import java.time.LocalDateTime;

/** One version of a post, a comment or a profile, as it was. */
record Copy(
        long version,
        long userId,
        @Schema(description = "When it was written") LocalDateTime time,
        @JsonUnwrapped Content written) {

    static Copy of(Version version, Clock clock) {
        return new Copy(version.number(), version.authorId(), ApiTime.of(version.time(), clock), version.content());
    }
}
