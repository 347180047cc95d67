package io.tandian.feed.timeline;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import io.tandian.common.api.Result;
import io.tandian.common.identity.Caller;
import io.tandian.common.visibility.Reader;
import io.tandian.platform.load.Concurrency;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Feed")
class FeedController {

    private final Timeline timeline;

    FeedController(Timeline timeline) {
        this.timeline = timeline;
    }

    @Operation(
            summary = "A page of my feed",
            description = "Every live post by the authors I follow now, newest first. Past the end, data is absent.")
    @GetMapping("/blog/of/follow")
    @Concurrency(Concurrency.WIDE)
    Result<FeedPage> feed(Caller caller, @ParameterObject FeedQuery query) {
        return Result.ok(timeline.page(Reader.of(caller), query).orElse(null));
    }

    @Operation(summary = "The id of my feed's first post", description = "For polling. Absent if the feed is empty.")
    @GetMapping("/feed/newest")
    @Concurrency(Concurrency.WIDE)
    Result<Long> newest(Caller caller) {
        return Result.ok(timeline.newestId(Reader.of(caller)).orElse(null));
    }
}
