package io.tandian.stats.client;

import feign.Response;
import io.tandian.common.api.CursorPage;
import io.tandian.common.blog.BlogView;
import io.tandian.common.blog.PostQuery;
import io.tandian.common.blog.PostViews;
import io.tandian.common.geo.ShopCard;
import io.tandian.common.identity.InternalHeaders;
import io.tandian.common.visit.Days;
import io.tandian.common.visit.WritingCounts;
import java.util.List;
import java.util.Map;
import org.springframework.cloud.openfeign.FeignClient;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestParam;

@FeignClient("blog-service")
public interface BlogClient {

    /** Those of the posts that are live, as the reader sees them. */
    @PostMapping("/internal/posts")
    List<BlogView> posts(@RequestParam long readerId, @RequestBody List<Long> ids);

    @PostMapping("/internal/post-views")
    PostViews postViews(@RequestBody PostQuery query);

    /** Those of the shops that exist. */
    @PostMapping("/internal/shop-cards")
    List<ShopCard> shops(@RequestBody List<Long> ids);

    @PostMapping("/internal/writing-counts")
    WritingCounts writingCounts(@RequestBody Days days);

    @GetMapping("/internal/users/{id}/export/{section}")
    CursorPage<Map<String, Object>> export(
            @PathVariable long id, @PathVariable String section, @RequestParam long cursor);

    /** A photo as the user may see it, whatever the answer's status. The caller closes it. */
    @GetMapping("/imgs/blogs/{name}")
    Response photo(@RequestHeader(InternalHeaders.USER) long userId, @PathVariable String name);
}
