package io.tandian.blog.comment;

import io.swagger.v3.oas.annotations.media.Schema;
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

        @Schema(description = "The name of the parent's author. Absent if the parent was deleted") @Nullable
        String replyToName,

        String content,
        LocalDateTime createTime) {}
