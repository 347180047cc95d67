package io.tandian.blog.featured;

import io.tandian.blog.reading.PostReader;
import io.tandian.blog.review.ModerationLog;
import io.tandian.common.api.ApiException;
import io.tandian.common.api.ErrorCode;
import io.tandian.common.blog.BlogView;
import io.tandian.common.blog.Featured;
import io.tandian.common.identity.Moderator;
import io.tandian.common.moderation.ModeratorActed;
import io.tandian.common.moderation.Target;
import io.tandian.common.visibility.Reader;
import io.tandian.platform.redis.IndexGuard;
import io.tandian.platform.redis.ValueCache;
import java.time.Clock;
import java.util.List;
import org.springframework.stereotype.Service;
import org.springframework.transaction.support.TransactionTemplate;

@Service
class FeaturedPosts {

    private final FeaturedMapper mapper;
    private final PostReader posts;
    private final ModerationLog log;
    private final ValueCache cache;
    private final IndexGuard guard;
    private final TransactionTemplate transaction;
    private final Clock clock;

    FeaturedPosts(
            FeaturedMapper mapper,
            PostReader posts,
            ModerationLog log,
            ValueCache cache,
            IndexGuard guard,
            TransactionTemplate transaction,
            Clock clock) {
        this.mapper = mapper;
        this.posts = posts;
        this.log = log;
        this.cache = cache;
        this.guard = guard;
        this.transaction = transaction;
        this.clock = clock;
    }

    /** Also publishes it, so that feed-service need not ask again. Like any index, it may name a post that has gone. */
    Featured get() {
        return cache.get(Featured.KEY, Featured.ID, () -> new Featured(mapper.findPostIds()));
    }

    List<BlogView> list(Moderator moderator) {
        return posts.list(Reader.ofModerator(moderator), get().postIds());
    }

    void set(Moderator moderator, long postId, boolean featured) {
        if (featured) {
            posts.requireVisible(Reader.ofModerator(moderator), postId);
        }
        transaction.executeWithoutResult(status -> {
            guard.changing(Featured.KEY.name(Featured.ID));
            int slots = mapper.lockSlots().size();
            if (featured ? add(postId, slots) : mapper.clear(postId) > 0) {
                log.add(
                        moderator.id(),
                        featured ? ModeratorActed.Action.FEATURE : ModeratorActed.Action.UNFEATURE,
                        Target.blog(postId).text(),
                        null);
            }
        });
    }

    /** Returns false if it is featured already. */
    private boolean add(long postId, int slots) {
        if (mapper.findPostIds().contains(postId)) {
            return false;
        }
        mapper.fill(
                mapper.findFreeSlot().orElseThrow(() -> new ApiException(ErrorCode.FEATURED_LIMIT, slots)),
                postId,
                clock.millis());
        return true;
    }
}
