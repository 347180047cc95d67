package io.tandian.blog.post;

import static java.util.stream.Collectors.joining;

import io.swagger.v3.oas.annotations.media.Schema;
import io.tandian.common.api.ApiException;
import io.tandian.common.api.ErrorCode;
import io.tandian.common.api.OneLine;
import io.tandian.common.api.Require;
import io.tandian.common.blog.ImagePath;
import io.tandian.common.blog.PostPhoto;
import io.tandian.common.identity.Sha256;
import io.tandian.common.moderation.Content;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** All that a client may say about a post. Its author, counts and times are not among it. */
record NewPost(
        @Schema(minLength = 1, maxLength = MAX_TITLE) String title,
        @Schema(minLength = 1, maxLength = MAX_CONTENT) String content,

        @Schema(description = "Up to 9 paths of your uploads, with /imgs in front, joined by commas") @Nullable
        String images,

        @Nullable Long shopId,

        @Schema(description = "Stars for the shop, or 0 for none", minimum = "0", maximum = "5") @Nullable
        Integer rating) {

    private static final int MAX_TITLE = 255;
    private static final int MAX_CONTENT = 2_048;
    private static final int MAX_IMAGES = 9;
    private static final int MAX_STARS = 5;

    NewPost {
        Require.text("title", title, MAX_TITLE);
        title = OneLine.of(title);
        Require.text("content", content, MAX_CONTENT);
        shopId = Require.optionalId("shopId", shopId);
        rating = rating == null || rating == 0 ? null : rating;
        if (rating != null) {
            Require.between("rating", rating, 1, MAX_STARS);
            if (shopId == null) {
                throw new ApiException(ErrorCode.RATING_WITHOUT_SHOP);
            }
        }
        List<String> paths = PostPhoto.pathsIn(images);
        if (paths.size() > MAX_IMAGES) {
            throw new ApiException(ErrorCode.TOO_MANY_IMAGES, MAX_IMAGES);
        }
        images = paths.stream()
                .map(path -> ImagePath.parse(path).map(ImagePath::servedPath).orElse(path))
                .collect(joining(","));
    }

    Content toContent() {
        return Content.ofPost(title, content, images);
    }

    /** Equal for two requests exactly when they ask for the same post. */
    String hash() {
        return Sha256.hex(
                Sha256.hex(title) + Sha256.hex(content) + shopId + (rating == null ? "" : "*" + rating) + "," + images);
    }
}
