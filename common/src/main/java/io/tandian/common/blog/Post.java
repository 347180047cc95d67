package io.tandian.common.blog;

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

    /** Published by blog-service, for any service to read. */
    public static final ValueKey<Post> KEY = new ValueKey<>("post", Post.class);

    public Position position() {
        return new Position(createdAt, id);
    }
}
