package io.tandian.blog.reading;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import io.tandian.common.api.PageQuery;
import io.tandian.common.api.Result;
import io.tandian.common.blog.BlogView;
import io.tandian.common.blog.Position;
import io.tandian.common.blog.TimelineQuery;
import io.tandian.common.identity.Caller;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Posts")
class ReadingController {

    private final Listings listings;
    private final BlogViews views;

    ReadingController(Listings listings, BlogViews views) {
        this.listings = listings;
        this.views = views;
    }

    @Operation(summary = "A post")
    @GetMapping("/blog/{id}")
    Result<BlogView> post(@Nullable Caller caller, @PathVariable long id) {
        return Result.ok(views.one(id, idOf(caller)));
    }

    @Operation(summary = "All posts, most liked first")
    @GetMapping("/blog/hot")
    Result<List<BlogView>> hot(@Nullable Caller caller, @ParameterObject PageQuery page) {
        return Result.ok(views.all(listings.hot(page), idOf(caller)));
    }

    @Operation(summary = "My posts, newest first")
    @GetMapping("/blog/of/me")
    Result<List<BlogView>> myPosts(Caller caller, @ParameterObject PageQuery page) {
        return postsOfUser(caller, caller.id(), page);
    }

    @Operation(summary = "A user's posts, newest first")
    @GetMapping("/blog/of/user")
    Result<List<BlogView>> postsOfUser(
            @Nullable Caller caller, @RequestParam long id, @ParameterObject PageQuery page) {
        return Result.ok(views.all(listings.byAuthor(id, page), idOf(caller)));
    }

    @Operation(summary = "Posts about a shop, newest first")
    @GetMapping("/blog/of/shop")
    Result<List<BlogView>> postsOfShop(
            @Nullable Caller caller, @RequestParam long id, @ParameterObject PageQuery page) {
        return Result.ok(views.all(listings.byShop(id, page), idOf(caller)));
    }

    @PostMapping("/internal/posts")
    List<BlogView> posts(@RequestParam long readerId, @RequestBody List<Long> ids) {
        return views.all(ids, readerId);
    }

    @PostMapping("/internal/timeline")
    List<Position> timeline(@RequestBody TimelineQuery query) {
        return listings.timeline(query);
    }

    private static @Nullable Long idOf(@Nullable Caller caller) {
        return caller == null ? null : caller.id();
    }
}
