package io.tandian.blog.comment;

import com.baomidou.mybatisplus.annotation.TableId;
import com.baomidou.mybatisplus.annotation.TableName;
import org.jspecify.annotations.Nullable;

@TableName("post_comment")
final class CommentRow {

    @TableId
    Long id;

    long postId;
    long userId;

    @Nullable
    Long parentId;

    String content;
    long createdAt;
}
