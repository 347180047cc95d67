package io.tandian.blog.search;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import io.tandian.common.api.ApiException;
import io.tandian.common.api.ErrorCode;
import io.tandian.common.api.Require;
import io.tandian.common.api.Result;
import io.tandian.common.blog.BlogView;
import io.tandian.common.identity.Caller;
import io.tandian.common.visibility.Reader;
import io.tandian.platform.load.Concurrency;
import io.tandian.platform.search.SearchPage;
import io.tandian.platform.search.SearchPages;
import io.tandian.platform.search.SearchRequest;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Search")
class PostSearchController {

    private final PostSearch search;

    PostSearchController(PostSearch search) {
        this.search = search;
    }

    @Operation(summary = "Posts whose title or text has every word")
    @GetMapping("/search/posts")
    @Concurrency(SearchPages.CONCURRENCY)
    Result<SearchPage<BlogView>> searchPosts(
            @Nullable Caller caller,
            @ParameterObject SearchRequest request,
            @RequestParam(required = false) @Nullable Long shopId,
            @Parameter(schema = @Schema(allowableValues = {"relevance", "newest"}))
                    @RequestParam(defaultValue = "relevance")
                    String sortBy) {
        boolean byRelevance = sortBy.equalsIgnoreCase("relevance");
        if (!byRelevance && !sortBy.equalsIgnoreCase("newest")) {
            throw new ApiException(ErrorCode.FIELD_WRONG_TYPE, "sortBy", "relevance | newest");
        }
        return Result.ok(search.search(Reader.of(caller), request, Require.optionalId("shopId", shopId), byRelevance));
    }
}
