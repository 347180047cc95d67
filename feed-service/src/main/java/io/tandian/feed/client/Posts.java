package io.tandian.feed.client;

import io.tandian.common.blog.BlogView;
import io.tandian.common.blog.PostQuery;
import io.tandian.common.blog.PostViews;
import io.tandian.platform.peer.PeerRefusedException;
import io.tandian.platform.reading.PostCache;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.springframework.stereotype.Component;

/** Posts as one reader sees them: from Redis if it holds all that they need, and otherwise from blog-service. */
@Component
public class Posts {

    private final PostCache cache;
    private final BlogClient blog;

    Posts(PostCache cache, BlogClient blog) {
        this.cache = cache;
        this.blog = blog;
    }

    public PostViews read(PostQuery query) {
        return cache.read(query).orElseGet(() -> ask(query));
    }

    private PostViews ask(PostQuery query) {
        try {
            return blog.posts(query);
        } catch (PeerRefusedException refusal) {
            if (!refusal.isRouteMissing()) {
                throw refusal;
            }
            // blog-service has not been upgraded yet.

            List<BlogView> live = blog.livePosts(query.reader().id(), query.ids());
            Set<Long> deletedIds = new HashSet<>(query.ids());
            live.forEach(post -> deletedIds.remove(post.id()));
            return new PostViews(live, deletedIds);
        }
    }
}
