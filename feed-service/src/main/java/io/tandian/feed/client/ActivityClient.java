package io.tandian.feed.client;

import io.tandian.common.api.CursorPage;
import io.tandian.common.blog.Dismissal;
import io.tandian.common.blog.Featured;
import io.tandian.common.blog.Like;
import io.tandian.common.blog.PostSummary;
import io.tandian.common.blog.Taste;
import io.tandian.common.blog.Withheld;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.cloud.openfeign.FeignClient;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestParam;

/** Posts and likes as ranking needs them. A batch holds up to 2,000, newest first, and {@code since} is a time. */
@FeignClient(name = "blog-service", contextId = "activity")
public interface ActivityClient {

    /** The posts that were published, edited or deleted. */
    @GetMapping("/internal/activity/posts")
    CursorPage<PostSummary> changedPosts(
            @RequestParam long since, @RequestParam(required = false) @Nullable String cursor);

    @PostMapping("/internal/activity/posts")
    List<PostSummary> posts(@RequestBody Collection<Long> ids);

    /** The likes that were given and still stand. */
    @GetMapping("/internal/activity/likes")
    CursorPage<Like> likes(@RequestParam long since, @RequestParam(required = false) @Nullable String cursor);

    /** One batch of the likes that were taken back, also those that were then given again. */
    @GetMapping("/internal/activity/unlikes")
    List<Like> unlikes(@RequestParam long since);

    @GetMapping("/internal/activity/withheld")
    Withheld withheld();

    @GetMapping("/internal/users/{id}/taste")
    Taste taste(@PathVariable long id);

    /** All of them, newest first. */
    @GetMapping("/internal/users/{id}/dismissals")
    List<Dismissal> dismissals(@PathVariable long id);

    @GetMapping("/internal/featured")
    Featured featured();
}
