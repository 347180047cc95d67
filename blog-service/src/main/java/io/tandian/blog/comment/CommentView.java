package io.tandian.blog.comment;

import io.swagger.v3.oas.annotations.media.Schema;
import io.tandian.common.visibility.State;
import java.time.LocalDateTime;
import org.jspecify.annotations.Nullable;

/** {@code name} and {@code icon} are the commenter's. The parent may since have been deleted. */
@Schema(name = "Comment")
record CommentView(
        long id,
        long blogId,
        long userId,
        String name,
        String icon,
        @Nullable Long parentId,

        @Schema(description = "The name of the parent's author. Absent if the parent was deleted, or is out of sight")
        @Nullable
        String replyToName,

        String content,
        LocalDateTime createTime,

        @Schema(description = "Only for its author and moderators") @Nullable
        State state,

        @Schema(description = "Why it is held or hidden") @Nullable
        String reason,

        @Schema(description = "Only moderators see a comment for which this is true") @Nullable
        Boolean authorBanned) {}
