package io.tandian.blog.comment;

import com.baomidou.mybatisplus.annotation.TableId;
import com.baomidou.mybatisplus.annotation.TableName;
import io.tandian.common.moderation.Content;
import io.tandian.common.moderation.Version;
import io.tandian.common.visibility.Owned;
import io.tandian.common.visibility.State;
import org.jspecify.annotations.Nullable;

@TableName("post_comment")
final class CommentRow implements Owned {

    @TableId
    Long id;

    long postId;
    long userId;

    @Nullable
    Long parentId;

    @Nullable
    Long repliedToId;

    String content;
    State state = State.LIVE;

    @Nullable
    String reason;

    long createdAt;

    @Override
    public long ownerId() {
        return userId;
    }

    @Override
    public State state() {
        return state;
    }

    /** A comment is never edited. */
    Version toVersion() {
        return new Version(1, userId, createdAt, Content.ofComment(content));
    }
}
