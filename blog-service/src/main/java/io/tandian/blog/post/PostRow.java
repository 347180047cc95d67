package io.tandian.blog.post;

import com.baomidou.mybatisplus.annotation.TableId;
import com.baomidou.mybatisplus.annotation.TableName;
import io.tandian.common.blog.Post;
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
    boolean deleted;
    long createdAt;
    long updatedAt;

    @Nullable
    String idempotencyKey;

    @Nullable
    String requestHash;

    Post toPost() {
        return new Post(id, userId, shopId, title, content, images, liked, comments, createdAt, updatedAt);
    }
}
