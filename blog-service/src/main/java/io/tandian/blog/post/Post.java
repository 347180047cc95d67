package io.tandian.blog.post;

import io.tandian.common.blog.Position;
import io.tandian.common.redis.ValueKey;
import org.jspecify.annotations.Nullable;

/** A live post, the same for every reader. */
public record Post(
        long id,
        long userId,
        @Nullable Long shopId,
        String title,
        String content,
        String images,
        long liked,
        long comments,
        long createdAt,
        long updatedAt) {

    static final ValueKey<Post> KEY = new ValueKey<>("post", Post.class);

    Position position() {
        return new Position(createdAt, id);
    }
}
