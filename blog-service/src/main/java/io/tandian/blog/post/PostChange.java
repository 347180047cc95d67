package io.tandian.blog.post;

import static java.util.Objects.requireNonNullElse;

import io.swagger.v3.oas.annotations.media.Schema;
import io.tandian.common.api.ApiException;
import io.tandian.common.api.ErrorCode;
import io.tandian.common.blog.Post;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Absent fields stay as they are. Empty {@code images} removes the images, and a {@code shopId} of 0 the shop and its rating. */
record PostChange(
        @Nullable String title,
        @Nullable String content,
        @Nullable String images,
        @Nullable Long shopId,

        @Schema(description = "Stars for the shop, or 0 to take them off", minimum = "0", maximum = "5") @Nullable
        Integer rating,

        @Schema(description = "The version that this edit is based on. If the post has another, the answer is 409")
        @Nullable
        Long ifVersion) {

    PostChange {
        if (title == null && content == null && images == null && shopId == null && rating == null) {
            throw new ApiException(ErrorCode.FIELD_MISSING, "title | content | images | shopId | rating");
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
                shopId == null ? post.shopId() : shopId,
                rating != null || Objects.equals(shopId, 0L) ? rating : post.rating());
    }
}
