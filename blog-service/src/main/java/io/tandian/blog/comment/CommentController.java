package io.tandian.blog.comment;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import io.tandian.common.api.CursorPage;
import io.tandian.common.api.CursorQuery;
import io.tandian.common.api.Result;
import io.tandian.common.identity.Caller;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Comments")
class CommentController {

    private final Comments comments;

    CommentController(Comments comments) {
        this.comments = comments;
    }

    @Operation(summary = "Comment on a post")
    @PostMapping("/blog/{id}/comments")
    Result<Long> comment(Caller caller, @PathVariable long id, @RequestBody NewComment comment) {
        return Result.ok(comments.add(caller.id(), id, comment));
    }

    @Operation(summary = "A post's comments, oldest first")
    @GetMapping("/blog/{id}/comments")
    Result<CursorPage<CommentView>> comments(@PathVariable long id, @ParameterObject CursorQuery query) {
        return Result.ok(comments.page(id, query));
    }

    @Operation(summary = "Delete a comment", description = "For its author, the post's author, or an admin.")
    @DeleteMapping("/blog/comments/{id}")
    Result<Void> deleteComment(Caller caller, @PathVariable long id) {
        comments.delete(caller, id);
        return Result.ok();
    }
}
