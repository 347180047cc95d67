package io.tandian.feed.discover;

import io.tandian.common.blog.Featured;
import io.tandian.feed.client.ActivityClient;
import io.tandian.feed.ranking.Pick;
import io.tandian.feed.ranking.Reason;
import io.tandian.platform.peer.OptionalPeer;
import io.tandian.platform.redis.ValueCache;
import java.util.List;
import java.util.Map;
import java.util.function.LongPredicate;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** Puts the posts that moderators chose before a ranking. While blog-service is down and Redis lacks them, there are none. */
@Component
class FeaturedPicks {

    private final OptionalPeer peer = new OptionalPeer("blog-service");
    private final ValueCache cache;
    private final ActivityClient blog;

    FeaturedPicks(ValueCache cache, ActivityClient blog) {
        this.cache = cache;
        this.blog = blog;
    }

    List<Pick> before(List<Pick> ranked, LongPredicate belongs) {
        Featured featured = cache.peekAll(
                        Featured.KEY,
                        List.of(Featured.ID),
                        ids -> peer.ask(() -> Map.of(Featured.ID, blog.featured()))
                                .orElse(Map.of()))
                .get(Featured.ID);
        if (featured == null || featured.postIds().isEmpty()) {
            return ranked;
        }
        return Stream.concat(
                        featured.postIds().stream().filter(belongs::test).map(id -> new Pick(id, Reason.FEATURED)),
                        ranked.stream().filter(pick -> !featured.postIds().contains(pick.postId())))
                .toList();
    }
}
