package io.tandian.blog.activity;

import io.tandian.common.api.CursorPage;
import io.tandian.common.blog.Like;
import io.tandian.common.blog.PostSummary;
import io.tandian.common.blog.Withheld;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** Each route is described where it is called, in feed-service's {@code ActivityClient}. */
@RestController
@RequestMapping("/internal/activity")
class ActivityController {

    private final RecentActivity activity;

    ActivityController(RecentActivity activity) {
        this.activity = activity;
    }

    @GetMapping("/posts")
    CursorPage<PostSummary> changedPosts(
            @RequestParam long since, @RequestParam(required = false) @Nullable String cursor) {
        return activity.posts(since, cursor);
    }

    @PostMapping("/posts")
    List<PostSummary> posts(@RequestBody List<Long> ids) {
        return activity.posts(ids);
    }

    @GetMapping("/likes")
    CursorPage<Like> likes(@RequestParam long since, @RequestParam(required = false) @Nullable String cursor) {
        return activity.likes(since, cursor);
    }

    @GetMapping("/unlikes")
    List<Like> unlikes(@RequestParam long since) {
        return activity.unlikes(since);
    }

    @GetMapping("/withheld")
    Withheld withheld() {
        return activity.withheld();
    }
}
