package io.tandian.feed.client;

import io.tandian.common.blog.BlogView;
import io.tandian.common.blog.Position;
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

    /** Those of the posts that are live, as the reader sees them. */
    @PostMapping("/internal/posts")
    List<BlogView> posts(@RequestParam long readerId, @RequestBody List<Long> ids);
}
