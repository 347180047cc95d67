package io.tandian.blog.taste;

import io.tandian.blog.reading.PostReader;
import io.tandian.common.api.ApiException;
import io.tandian.common.api.ErrorCode;
import io.tandian.common.blog.Dismissal;
import io.tandian.common.blog.Taste;
import io.tandian.common.visibility.Reader;
import io.tandian.platform.redis.IndexGuard;
import io.tandian.platform.redis.ValueCache;
import io.tandian.platform.userdata.Erasable;
import java.time.Clock;
import java.util.List;
import org.springframework.stereotype.Service;
import org.springframework.transaction.support.TransactionTemplate;

@Service
class Tastes implements Erasable {

    private static final int MAX_DISMISSALS = 10_000;

    private final TasteMapper mapper;
    private final PostReader posts;
    private final ValueCache cache;
    private final IndexGuard guard;
    private final TransactionTemplate transaction;
    private final Clock clock;

    Tastes(
            TasteMapper mapper,
            PostReader posts,
            ValueCache cache,
            IndexGuard guard,
            TransactionTemplate transaction,
            Clock clock) {
        this.mapper = mapper;
        this.posts = posts;
        this.cache = cache;
        this.guard = guard;
        this.transaction = transaction;
        this.clock = clock;
    }

    /** Also publishes it, so that feed-service need not ask again. */
    Taste of(long userId) {
        return cache.get(
                Taste.KEY,
                userId,
                () -> new Taste(
                        mapper.findLatestLikes(userId, Taste.MAX_LIKES),
                        mapper.findLatestDismissals(userId, Taste.MAX_DISMISSALS),
                        mapper.countDismissals(userId)));
    }

    /** Requests that race can pass the limit by a few, so this reads past it. */
    List<Dismissal> dismissalsOf(long userId) {
        return mapper.findLatestDismissals(userId, 2 * MAX_DISMISSALS);
    }

    void dismiss(Reader reader, long postId) {
        long userId = reader.id();
        posts.requireVisible(reader, postId);
        transaction.executeWithoutResult(status -> {
            guard.changing(Taste.KEY.name(userId));
            if (mapper.insertDismissal(userId, postId, clock.millis()) > 0
                    && mapper.countDismissals(userId) > MAX_DISMISSALS) {
                throw new ApiException(ErrorCode.DISMISSAL_LIMIT, MAX_DISMISSALS);
            }
        });
    }

    /** It works for a post that has gone, too. */
    void undoDismissal(long userId, long postId) {
        transaction.executeWithoutResult(status -> {
            guard.changing(Taste.KEY.name(userId));
            mapper.deleteDismissal(userId, postId);
        });
    }

    @Override
    public boolean eraseSome(long userId) {
        return transaction.execute(status -> {
            guard.changing(Taste.KEY.name(userId));
            return mapper.deleteDismissals(userId, MANY) == MANY;
        });
    }
}
