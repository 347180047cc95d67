package io.tandian.social.search;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import io.tandian.common.api.Result;
import io.tandian.common.identity.Caller;
import io.tandian.common.social.ListedUser;
import io.tandian.common.visibility.Reader;
import io.tandian.platform.load.Concurrency;
import io.tandian.platform.search.SearchPage;
import io.tandian.platform.search.SearchPages;
import io.tandian.platform.search.SearchRequest;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Search")
class PeopleSearchController {

    private final PeopleSearch search;

    PeopleSearchController(PeopleSearch search) {
        this.search = search;
    }

    @Operation(summary = "Users whose name has every word")
    @GetMapping("/search/users")
    @Concurrency(SearchPages.CONCURRENCY)
    Result<SearchPage<ListedUser>> searchUsers(@Nullable Caller caller, @ParameterObject SearchRequest request) {
        return Result.ok(search.search(Reader.of(caller), request));
    }
}
