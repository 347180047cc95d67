package io.tandian.feed.client;

import io.tandian.common.blog.Position;
import io.tandian.common.blog.PostQuery;
import io.tandian.common.blog.PostViews;
import io.tandian.common.blog.TimelineQuery;
import java.util.List;
import org.springframework.cloud.openfeign.FeignClient;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;

@FeignClient("blog-service")
public interface BlogClient {

    /** Straight from MySQL. Fewer than the limit means that there are no more. */
    @PostMapping("/internal/timeline")
    List<Position> timeline(@RequestBody TimelineQuery query);

    @PostMapping("/internal/post-views")
    PostViews posts(@RequestBody PostQuery query);
}
