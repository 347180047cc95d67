package io.tandian.blog.moderation;

import io.swagger.v3.oas.annotations.media.Schema;
import io.tandian.common.social.UserCard;
import java.time.LocalDateTime;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** It never says who reported. */
record QueueEntry(
        long id,
        String target,

        @Schema(description = "How many users have reported it")
        long reports,

        boolean held,

        @Schema(description = "The word that matched, or what the checker said") @Nullable
        String heldFor,

        @Schema(description = "Whether it is held only until screening works again")
        boolean unchecked,

        @Schema(description = "The version that is held, or else the one that was first reported")
        Copy copy,

        UserCard author,

        @Schema(description = "The post that it is, or is on") @Nullable
        Long blogId,

        LocalDateTime time,
        @Schema(description = "The latest five") List<Complaint> complaints) {

    record Complaint(
            String reason,
            @Nullable String text,
            LocalDateTime time,

            @Schema(description = "What was reported, if that is another version") @Nullable
            Copy copy) {}
}
