package io.tandian.feed.discover;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import io.tandian.common.api.Result;
import io.tandian.common.identity.Caller;
import io.tandian.common.visibility.Reader;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Feed")
class DiscoverController {

    private static final String PAGING =
            "The first page fixes an order, which the cursor walks. SCROLL_EXPIRED asks for a first page again.";

    private final RankedLists lists;

    DiscoverController(RankedLists lists) {
        this.lists = lists;
    }

    @Operation(summary = "Posts ranked for me, or for a guest", description = PAGING)
    @GetMapping("/feed/for-you")
    Result<RankedPage> forYou(@Nullable Caller caller, @ParameterObject ScrollQuery query) {
        return Result.ok(lists.forYou(Reader.of(caller), query));
    }

    @Operation(summary = "Posts by their recent likes, the same for everybody", description = PAGING)
    @GetMapping("/feed/trending")
    Result<RankedPage> trending(@Nullable Caller caller, @ParameterObject ScrollQuery query) {
        return Result.ok(lists.trending(Reader.of(caller), query));
    }
}
