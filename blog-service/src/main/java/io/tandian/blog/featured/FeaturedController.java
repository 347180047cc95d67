package io.tandian.blog.featured;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import io.tandian.common.api.Result;
import io.tandian.common.blog.BlogView;
import io.tandian.common.blog.Featured;
import io.tandian.common.identity.Moderator;
import java.util.List;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Moderation")
class FeaturedController {

    private final FeaturedPosts posts;

    FeaturedController(FeaturedPosts posts) {
        this.posts = posts;
    }

    @Operation(summary = "The posts that lead For you")
    @GetMapping("/admin/featured")
    Result<List<BlogView>> featuredPosts(Moderator moderator) {
        return Result.ok(posts.list(moderator));
    }

    @Operation(summary = "Put a post at the head of For you, or take it off", description = "At most three at a time.")
    @PutMapping("/admin/featured/{blogId}/{featured}")
    Result<Void> setFeatured(Moderator moderator, @PathVariable long blogId, @PathVariable boolean featured) {
        posts.set(moderator, blogId, featured);
        return Result.ok();
    }

    @GetMapping("/internal/featured")
    Featured featured() {
        return posts.get();
    }
}
