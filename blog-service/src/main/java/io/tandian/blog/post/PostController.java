package io.tandian.blog.post;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import io.tandian.blog.idempotency.IdempotencyKey;
import io.tandian.common.api.Result;
import io.tandian.common.identity.Caller;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Posts")
class PostController {

    private final Publishing publishing;

    PostController(Publishing publishing) {
        this.publishing = publishing;
    }

    @Operation(summary = "Publish a post", description = "A repeat with the same Idempotency-Key gives the same id.")
    @PostMapping("/blog")
    Result<Long> publish(
            Caller caller,
            @RequestBody NewPost post,
            @RequestHeader(name = IdempotencyKey.HEADER, required = false) @Nullable String idempotencyKey) {
        return Result.ok(publishing.publish(caller.id(), post, idempotencyKey));
    }

    @Operation(summary = "Edit my post", description = "Absent fields stay. A shopId of 0 removes the shop.")
    @PutMapping("/blog/{id}")
    Result<Void> editPost(Caller caller, @PathVariable long id, @RequestBody PostChange change) {
        publishing.edit(caller, id, change);
        return Result.ok();
    }

    @Operation(summary = "Delete my post", description = "An admin may delete any post.")
    @DeleteMapping("/blog/{id}")
    Result<Void> deletePost(Caller caller, @PathVariable long id) {
        publishing.delete(caller, id);
        return Result.ok();
    }
}
