package io.tandian.blog.search;

import io.tandian.common.api.SqlIds;
import io.tandian.common.visibility.State;
import io.tandian.platform.search.SearchEntry;
import io.tandian.platform.search.SearchSource;
import java.util.List;
import java.util.Set;
import org.springframework.stereotype.Component;

/** A post that is held or hidden stays in the index, under a tag that only its author's searches ask for. */
@Component
class PostEntries implements SearchSource {

    static final String LIVE = "live";

    private final SearchMapper mapper;

    PostEntries(SearchMapper mapper) {
        this.mapper = mapper;
    }

    static String withheldOf(long authorId) {
        return "withheld:" + authorId;
    }

    static String about(long shopId) {
        return "shop:" + shopId;
    }

    @Override
    public String table() {
        return "post";
    }

    @Override
    public List<SearchEntry> load(List<Long> ids) {
        return mapper.findAll(SqlIds.of(ids)).stream()
                .map(post -> new SearchEntry(
                        post.id(),
                        post.userId(),
                        post.title(),
                        List.of(post.content()),
                        Set.of(post.state() == State.LIVE ? LIVE : withheldOf(post.userId()), about(post.shopId())),
                        null))
                .toList();
    }
}
