package io.tandian.feed.client;

import io.tandian.common.blog.BlogView;
import io.tandian.common.blog.Position;
import io.tandian.common.blog.PostQuery;
import io.tandian.common.blog.PostViews;
import io.tandian.common.blog.TimelineQuery;
import java.util.List;
import org.springframework.cloud.openfeign.FeignClient;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestParam;

@FeignClient("blog-service")
public interface BlogClient {

    /** Straight from MySQL. Fewer than the limit means that there are no more. */
    @PostMapping("/internal/timeline")
    List<Position> timeline(@RequestBody TimelineQuery query);

    @PostMapping("/internal/post-views")
    PostViews posts(@RequestBody PostQuery query);

    /** All that the first release offers, in which a post that is absent is deleted. */
    @PostMapping("/internal/posts")
    List<BlogView> livePosts(@RequestParam long readerId, @RequestBody List<Long> ids);
}
