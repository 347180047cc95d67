package io.tandian.common.blog;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.tandian.common.redis.ValueKey;
import io.tandian.common.visibility.Owned;
import io.tandian.common.visibility.State;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A post that is not deleted, the same for every reader.
 *
 * @param version rises with each edit, and not with a like or a comment
 * @param reason why it is held or hidden
 * @param rating the stars that it gives its shop
 */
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
        long updatedAt,
        long version,
        List<PostPhoto> photos,
        State state,
        @Nullable String reason,
        @Nullable Integer rating)
        implements Owned {

    public static final long FIRST_VERSION = 1;

    /** Published by blog-service, for any service to read. */
    public static final ValueKey<Post> KEY = new ValueKey<>("post", Post.class);

    /** Refuses a cached value that has no photos, so that it is loaded again. */
    public Post {
        requireNonNull(photos, "photos");
        state = requireNonNullElse(state, State.LIVE);
    }

    /** A post that was never edited, and whose photos have no sizes. */
    public Post(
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
        this(
                id,
                userId,
                shopId,
                title,
                content,
                images,
                liked,
                comments,
                createdAt,
                updatedAt,
                FIRST_VERSION,
                PostPhoto.unsized(images),
                State.LIVE,
                null,
                null);
    }

    @Override
    public long ownerId() {
        return userId;
    }

    public Position position() {
        return new Position(createdAt, id);
    }
}
