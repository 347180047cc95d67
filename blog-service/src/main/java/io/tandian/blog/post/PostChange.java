package io.tandian.blog.post;

import static java.util.Objects.requireNonNullElse;

import io.tandian.common.api.ApiException;
import io.tandian.common.api.ErrorCode;
import io.tandian.common.blog.Post;
import org.jspecify.annotations.Nullable;

/** Absent fields stay as they are. Empty {@code images} removes the images, and a {@code shopId} of 0 the shop. */
record PostChange(
        @Nullable String title,
        @Nullable String content,
        @Nullable String images,
        @Nullable Long shopId) {

    PostChange {
        if (title == null && content == null && images == null && shopId == null) {
            throw new ApiException(ErrorCode.FIELD_MISSING, "title | content | images | shopId");
        }
    }

    NewPost appliedTo(Post post) {
        return new NewPost(
                requireNonNullElse(title, post.title()),
                requireNonNullElse(content, post.content()),
                requireNonNullElse(images, post.images()),
                shopId == null ? post.shopId() : shopId);
    }
}
