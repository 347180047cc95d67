package io.tandian.blog.post;

import static java.util.Objects.requireNonNullElse;

import io.swagger.v3.oas.annotations.media.Schema;
import io.tandian.common.api.ApiException;
import io.tandian.common.api.ErrorCode;
import io.tandian.common.blog.Post;
import org.jspecify.annotations.Nullable;

/** Absent fields stay as they are. Empty {@code images} removes the images, and a {@code shopId} of 0 the shop. */
record PostChange(
        @Nullable String title,
        @Nullable String content,
        @Nullable String images,
        @Nullable Long shopId,

        @Schema(description = "The version that this edit is based on. If the post has another, the answer is 409")
        @Nullable
        Long ifVersion) {

    PostChange {
        if (title == null && content == null && images == null && shopId == null) {
            throw new ApiException(ErrorCode.FIELD_MISSING, "title | content | images | shopId");
        }
    }

    NewPost appliedTo(Post post) {
        if (ifVersion != null && ifVersion != post.version()) {
            throw new ApiException(ErrorCode.BLOG_CHANGED, post.version());
        }
        return new NewPost(
                requireNonNullElse(title, post.title()),
                requireNonNullElse(content, post.content()),
                requireNonNullElse(images, post.images()),
                shopId == null ? post.shopId() : shopId);
    }
}
