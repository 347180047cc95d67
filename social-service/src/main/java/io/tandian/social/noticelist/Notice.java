package io.tandian.social.noticelist;

import io.swagger.v3.oas.annotations.media.Schema;
import io.tandian.common.moderation.ModeratorActed;
import io.tandian.common.social.ListedUser;
import io.tandian.social.notice.NoticeKind;
import java.time.LocalDateTime;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One row of a user's list. */
record Notice(
        @Schema(description = "It changes when the row moves")
        long id,

        NoticeKind kind,

        @Schema(description = "The latest three, latest first")
        List<ListedUser> actors,

        @Schema(description = "How many actors there are in all")
        long count,

        @Nullable Long blogId,
        @Nullable Long commentId,

        @Schema(description = "The liked post's title, the comment, or the moderator's reason") @Nullable
        String text,

        LocalDateTime time,
        boolean read,
        @Schema(description = "What the moderator decided") ModeratorActed.@Nullable Action action,

        @Schema(description = "What that was about: a target, or a photo's path") @Nullable
        String target) {}
