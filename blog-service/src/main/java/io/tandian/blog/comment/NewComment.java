package io.tandian.blog.comment;

import io.swagger.v3.oas.annotations.media.Schema;
import io.tandian.common.api.Require;
import io.tandian.common.identity.Sha256;
import org.jspecify.annotations.Nullable;

record NewComment(
        @Schema(minLength = 1, maxLength = MAX_CONTENT) String content,

        @Schema(description = "The comment on the same post that this one answers") @Nullable
        Long parentId) {

    private static final int MAX_CONTENT = 500;

    NewComment {
        Require.text("content", content, MAX_CONTENT);
        parentId = Require.optionalId("parentId", parentId);
    }

    /** Equal for two requests exactly when they ask for the same comment. */
    String hash(long postId) {
        return Sha256.hex(postId + "," + parentId + "," + content);
    }
}
