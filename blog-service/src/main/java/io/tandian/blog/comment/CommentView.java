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
        String content,
        LocalDateTime createTime) {}
