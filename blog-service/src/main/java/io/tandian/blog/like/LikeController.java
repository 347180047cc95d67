package io.tandian.blog.like;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import io.tandian.common.api.Result;
import io.tandian.common.identity.Caller;
import io.tandian.common.visibility.Reader;
import io.tandian.platform.load.Concurrency;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Likes")
class LikeController {

    private final Likes likes;

    LikeController(Likes likes) {
        this.likes = likes;
    }

    @Operation(summary = "Like a post, or take my like back")
    @PutMapping("/blog/like/{id}")
    @Concurrency(Concurrency.WIDE)
    Result<LikeState> toggleLike(Caller caller, @PathVariable long id) {
        return Result.ok(likes.toggle(Reader.of(caller), id));
    }

    @Operation(summary = "Say whether I like a post", description = "Safe to repeat.")
    @PutMapping("/blog/like/{id}/{isLike}")
    @Concurrency(Concurrency.WIDE)
    Result<LikeState> setLike(Caller caller, @PathVariable long id, @PathVariable boolean isLike) {
        return Result.ok(likes.set(Reader.of(caller), id, isLike));
    }
}
