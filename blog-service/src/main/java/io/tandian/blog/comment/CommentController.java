package io.tandian.blog.comment;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.tags.Tag;
import io.tandian.blog.idempotency.IdempotencyKey;
import io.tandian.common.api.CursorPage;
import io.tandian.common.api.CursorQuery;
import io.tandian.common.api.Require;
import io.tandian.common.api.Result;
import io.tandian.common.identity.Caller;
import io.tandian.common.identity.Moderator;
import io.tandian.common.visibility.Reader;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Comments")
class CommentController {

    private final Comments comments;
    private final CommentReader reader;

    CommentController(Comments comments, CommentReader reader) {
        this.comments = comments;
        this.reader = reader;
    }

    @Operation(summary = "Comment on a post", description = "A repeat with the same Idempotency-Key gives the same id.")
    @PostMapping("/blog/{id}/comments")
    Result<Long> comment(
            Caller caller,
            @PathVariable long id,
            @RequestBody NewComment comment,
            @RequestHeader(name = IdempotencyKey.HEADER, required = false) @Nullable String idempotencyKey) {
        return Result.ok(comments.add(Reader.of(caller), id, comment, idempotencyKey));
    }

    @Operation(summary = "A post's comments, oldest first")
    @GetMapping("/blog/{id}/comments")
    Result<CursorPage<CommentView>> comments(
            @Nullable Caller caller,
            @PathVariable long id,
            @Parameter(description = "The id of a comment at which the first page begins")
                    @RequestParam(required = false)
                    @Nullable
                    Long from,
            @ParameterObject CursorQuery query) {
        return Result.ok(reader.page(Reader.of(caller), id, Require.optionalId("from", from), query));
    }

    @Operation(summary = "All comments or one user's, newest first, in any state", tags = "Moderation")
    @GetMapping("/admin/comments")
    Result<CursorPage<CommentView>> newestComments(
            Moderator moderator,
            @RequestParam(required = false) @Nullable Long userId,
            @ParameterObject CursorQuery query) {
        return Result.ok(reader.newest(moderator, Require.optionalId("userId", userId), query));
    }

    @Operation(summary = "Delete a comment", description = "For its author, the post's author, or an admin.")
    @DeleteMapping("/blog/comments/{id}")
    Result<Void> deleteComment(Caller caller, @PathVariable long id) {
        comments.delete(caller, id);
        return Result.ok();
    }
}
