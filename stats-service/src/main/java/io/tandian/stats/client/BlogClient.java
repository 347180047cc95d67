package io.tandian.stats.client;

import io.tandian.common.blog.BlogView;
import java.util.List;
import org.springframework.cloud.openfeign.FeignClient;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestParam;

@FeignClient("blog-service")
public interface BlogClient {

    /** Those of the posts that are live, as the reader sees them. */
    @PostMapping("/internal/posts")
    List<BlogView> posts(@RequestParam long readerId, @RequestBody List<Long> ids);
}
