package io.tandian.blog.reading;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.tags.Tag;
import io.tandian.common.api.CursorPage;
import io.tandian.common.api.CursorQuery;
import io.tandian.common.api.PageQuery;
import io.tandian.common.api.Require;
import io.tandian.common.api.Result;
import io.tandian.common.blog.BlogView;
import io.tandian.common.blog.Position;
import io.tandian.common.blog.PostQuery;
import io.tandian.common.blog.PostViews;
import io.tandian.common.blog.TimelineQuery;
import io.tandian.common.identity.Caller;
import io.tandian.common.identity.Moderator;
import io.tandian.common.visibility.Reader;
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

    private static final String BEFORE =
            "The id of the previous page's last post, even if it was deleted. It wins over current";

    private final Listings listings;
    private final PostReader posts;

    ReadingController(Listings listings, PostReader posts) {
        this.listings = listings;
        this.posts = posts;
    }

    @Operation(summary = "A post")
    @GetMapping("/blog/{id}")
    Result<BlogView> post(@Nullable Caller caller, @PathVariable long id) {
        return Result.ok(posts.one(Reader.of(caller), id));
    }

    @Operation(summary = "All posts, most liked first")
    @GetMapping("/blog/hot")
    Result<List<BlogView>> hot(@Nullable Caller caller, @ParameterObject PageQuery page) {
        return Result.ok(posts.list(Reader.of(caller), listings.hot(Reader.of(caller), page)));
    }

    @Operation(summary = "My posts, newest first")
    @GetMapping("/blog/of/me")
    Result<List<BlogView>> myPosts(
            Caller caller,
            @ParameterObject PageQuery page,
            @Parameter(description = BEFORE) @RequestParam(required = false) @Nullable Long before) {
        return postsOfUser(caller, caller.id(), page, before);
    }

    @Operation(summary = "A user's posts, newest first")
    @GetMapping("/blog/of/user")
    Result<List<BlogView>> postsOfUser(
            @Nullable Caller caller,
            @RequestParam long id,
            @ParameterObject PageQuery page,
            @Parameter(description = BEFORE) @RequestParam(required = false) @Nullable Long before) {
        return Result.ok(posts.list(
                Reader.of(caller),
                listings.byAuthor(Reader.of(caller), id, page, Require.optionalId("before", before))));
    }

    @Operation(summary = "Posts about a shop, newest first")
    @GetMapping("/blog/of/shop")
    Result<List<BlogView>> postsOfShop(
            @Nullable Caller caller,
            @RequestParam long id,
            @ParameterObject PageQuery page,
            @Parameter(description = BEFORE) @RequestParam(required = false) @Nullable Long before) {
        return Result.ok(posts.list(
                Reader.of(caller), listings.byShop(Reader.of(caller), id, page, Require.optionalId("before", before))));
    }

    @Operation(summary = "All posts or one user's, newest first, in any state", tags = "Moderation")
    @GetMapping("/admin/posts")
    Result<CursorPage<BlogView>> newestPosts(
            Moderator moderator,
            @RequestParam(required = false) @Nullable Long userId,
            @ParameterObject CursorQuery query) {
        return Result.ok(query.page(
                listings.newest(Require.optionalId("userId", userId), query),
                Long::longValue,
                ids -> posts.list(Reader.ofModerator(moderator), ids)));
    }

    @PostMapping("/internal/post-views")
    PostViews postViews(@RequestBody PostQuery query) {
        return posts.read(query);
    }

    /** For a caller that need not know why a post is absent. */
    @PostMapping("/internal/posts")
    List<BlogView> visiblePosts(@RequestParam long readerId, @RequestBody List<Long> ids) {
        return posts.list(new Reader(readerId), ids);
    }

    @PostMapping("/internal/timeline")
    List<Position> timeline(@RequestBody TimelineQuery query) {
        return listings.timeline(query);
    }
}
