package io.tandian.blog.post;

import com.baomidou.mybatisplus.annotation.TableId;
import com.baomidou.mybatisplus.annotation.TableName;
import io.tandian.common.api.OneLine;
import io.tandian.common.blog.Post;
import io.tandian.common.blog.PostPhoto;
import io.tandian.common.visibility.State;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

@TableName("post")
final class PostRow {

    @TableId
    Long id;

    Long userId;

    @Nullable
    Long shopId;

    String title;
    String content;
    String images;
    long liked;
    long comments;
    long version = Post.FIRST_VERSION;
    State state = State.LIVE;

    @Nullable
    String reason;

    @Nullable
    Integer rating;

    long ratedAt;

    long stateVersion;
    boolean deleted;
    long createdAt;
    long updatedAt;

    @Nullable
    String idempotencyKey;

    @Nullable
    String requestHash;

    Post toPost(UnaryOperator<PostPhoto> withSize) {
        return new Post(
                id,
                userId,
                shopId,
                OneLine.of(title),
                content,
                images,
                liked,
                comments,
                createdAt,
                updatedAt,
                version,
                PostPhoto.unsized(images).stream().map(withSize).toList(),
                state,
                reason,
                rating);
    }
}
