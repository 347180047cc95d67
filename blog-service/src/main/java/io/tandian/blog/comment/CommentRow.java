package io.tandian.blog.comment;

import com.baomidou.mybatisplus.annotation.TableId;
import com.baomidou.mybatisplus.annotation.TableName;
import io.tandian.common.visibility.Owned;
import org.jspecify.annotations.Nullable;

@TableName("post_comment")
final class CommentRow implements Owned {

    @TableId
    Long id;

    long postId;
    long userId;

    @Nullable
    Long parentId;

    String content;
    long createdAt;

    @Override
    public long ownerId() {
        return userId;
    }
}
